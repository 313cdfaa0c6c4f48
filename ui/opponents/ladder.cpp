#include "ui/opponents/ladder.h"

#include "ui/opponents/choice.h"
#include "ui/opponents/scores.h"

#include <QBoxLayout>
#include <QFrame>

#include <algorithm>

namespace gridfire::ui::opponents {

Ladder::Ladder(storage::GameKind kind, Lettering lettering, QWidget* parent)
    : QWidget(parent), kind_(kind), opponents_(storage::levelsOf(kind))
{
    setAccessibleName(tr("Opponent"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    const auto addRung = [&](const Profile& profile) {
        auto* rung = rungs_.emplace_back(new Rung(profile, lettering));
        row->addWidget(rung, 1);
        connect(rung, &Rung::toggled, this, [this, rung](bool checked) {
            // Tab stops once in the ladder, at the choice; the arrows move from there.
            rung->setFocusPolicy(checked ? Qt::StrongFocus : Qt::ClickFocus);
            if (checked)
                emit changed();
        });
    };
    for (const storage::Opponent& level : opponents_)
        addRung(profileOf(level));
    auto* divider = new QFrame;
    divider->setFrameStyle(QFrame::VLine | QFrame::Plain);
    divider->setForegroundRole(QPalette::Mid);
    row->addWidget(divider);
    opponents_.emplace_back(storage::Pair{});
    addRung(twoPeopleProfile());
    for (Rung* rung : rungs_)
        rung->setFocusPolicy(Qt::ClickFocus);
    rungs_.front()->setChecked(true);
}

storage::Opponent Ladder::chosen() const
{
    return *(opponents_.begin() + (std::ranges::find_if(rungs_, &Rung::isChecked) - rungs_.begin()));
}

void Ladder::choose(const storage::Opponent& opponent)
{
    if (const auto* people = std::get_if<storage::Pair>(&opponent))
        setPeople(*people);
    (*(rungs_.begin() + (std::ranges::find(opponents_, opponent) - opponents_.begin())))->setChecked(true);
}

void Ladder::focusChoice()
{
    (*std::ranges::find_if(rungs_, &Rung::isChecked))->setFocus();
}

void Ladder::setPeople(const storage::Pair& people)
{
    opponents_.back() = people;
    showRecords();
}

void Ladder::setStandings(const storage::Standings& standings)
{
    standings_ = standings;
    showRecords();
}

QString Ladder::score() const
{
    return scoreText(standings_, kind_, chosen());
}

void Ladder::showRecords()
{
    for (std::size_t index = 0; index < rungs_.size(); ++index) {
        const bool level = rungs_[index] != rungs_.back();
        rungs_[index]->setRecord(scoreText(standings_, kind_, opponents_[index]),
                                 level && standings_.hasBeaten(opponents_[index]));
    }
}

} // namespace gridfire::ui::opponents
