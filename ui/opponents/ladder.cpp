#include "ui/opponents/ladder.h"

#include "ui/opponents/choice.h"
#include "ui/opponents/scores.h"

#include <QBoxLayout>
#include <QFrame>

#include <algorithm>

namespace gridfire::ui::opponents {

Ladder::Ladder(storage::GameKind kind, Lettering lettering, QWidget* parent)
    : QWidget(parent), kind_(kind), lettering_(lettering), opponents_(storage::levelsOf(kind))
{
    setAccessibleName(tr("Opponent"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (const storage::Opponent& level : opponents_)
        addRung(profileOf(level));
    auto* divider = new QFrame;
    divider->setFrameStyle(QFrame::VLine | QFrame::Plain);
    divider->setForegroundRole(QPalette::Mid);
    row->addWidget(divider);
    opponents_.emplace_back(storage::Pair{});
    addRung(twoPeopleProfile());
    rungs_.front()->setChecked(true);
}

void Ladder::addRung(const Profile& profile)
{
    auto* rung = rungs_.emplace_back(new Rung(profile, lettering_));
    rung->setFocusPolicy(Qt::ClickFocus);
    static_cast<QBoxLayout*>(layout())->addWidget(rung, 1);
    connect(rung, &Rung::toggled, this, [this, rung](bool checked) {
        // Tab stops once in the ladder, at the choice; the arrows move from there.
        rung->setFocusPolicy(checked ? Qt::StrongFocus : Qt::ClickFocus);
        if (checked)
            emit changed();
    });
}

storage::Opponent Ladder::chosen() const
{
    return *(opponents_.begin() + (std::ranges::find_if(rungs_, &Rung::isChecked) - rungs_.begin()));
}

void Ladder::choose(const storage::Opponent& opponent)
{
    if (const auto* people = std::get_if<storage::Pair>(&opponent))
        setPeople(*people);
    if (std::ranges::find(opponents_, opponent) == opponents_.end()) {
        opponents_.push_back(opponent);
        addRung(profileOf(opponent));
        setTabOrder(*std::prev(rungs_.end(), 2), rungs_.back());
    }
    (*(rungs_.begin() + (std::ranges::find(opponents_, opponent) - opponents_.begin())))->setChecked(true);
}

void Ladder::focusChoice()
{
    (*std::ranges::find_if(rungs_, &Rung::isChecked))->setFocus();
}

void Ladder::setPeople(const storage::Pair& people)
{
    opponents_.at(storage::levelsOf(kind_).size()) = people;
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
        const bool level = index < storage::levelsOf(kind_).size();
        rungs_[index]->setRecord(scoreText(standings_, kind_, opponents_[index]),
                                 level && standings_.hasBeaten(opponents_[index]));
    }
}

} // namespace gridfire::ui::opponents
