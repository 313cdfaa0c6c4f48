#include "ui/opponents/level_picker.h"

#include "ui/opponents/choice.h"
#include "ui/opponents/scores.h"

#include <QBoxLayout>
#include <QFrame>

#include <algorithm>

namespace gridfire::ui::opponents {

LevelPicker::LevelPicker(storage::GameKind kind, Lettering lettering, QWidget* parent)
    : QWidget(parent), kind_(kind), lettering_(lettering), opponents_(storage::levelsOf(kind))
{
    setAccessibleName(kind->solitary() ? tr("Grade") : tr("Opponent"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (const storage::Opponent& level : opponents_)
        addButton(profileOf(level));
    buttons_.front()->setChecked(true);
    if (kind->solitary())
        return;
    auto* divider = new QFrame;
    divider->setFrameStyle(QFrame::VLine | QFrame::Plain);
    divider->setForegroundRole(QPalette::Mid);
    row->addWidget(divider);
    opponents_.emplace_back(storage::Pair{});
    addButton(twoPeopleProfile());
}

void LevelPicker::addButton(const Profile& profile)
{
    auto* button = buttons_.emplace_back(new LevelButton(profile, lettering_));
    button->setFocusPolicy(Qt::ClickFocus);
    layout()->addWidget(button);
    connect(button, &LevelButton::toggled, this, [this, button](bool checked) {
        // Tab stops once in the picker, at the choice; the arrows move from there.
        button->setFocusPolicy(checked ? Qt::StrongFocus : Qt::ClickFocus);
        if (checked)
            emit changed();
    });
}

storage::Opponent LevelPicker::chosen() const
{
    return *(opponents_.begin() +
             (std::ranges::find_if(buttons_, &LevelButton::isChecked) - buttons_.begin()));
}

void LevelPicker::choose(const storage::Opponent& opponent)
{
    if (const auto* people = std::get_if<storage::Pair>(&opponent))
        setPeople(*people);
    if (const auto found = std::ranges::find(opponents_, opponent); found != opponents_.end())
        (*(buttons_.begin() + (found - opponents_.begin())))->setChecked(true);
}

void LevelPicker::focusChoice()
{
    (*std::ranges::find_if(buttons_, &LevelButton::isChecked))->setFocus();
}

void LevelPicker::setPeople(const storage::Pair& people)
{
    if (std::holds_alternative<storage::Pair>(opponents_.back()))
        opponents_.back() = people;
    showRecords();
}

void LevelPicker::setStandings(const storage::Standings& standings)
{
    standings_ = standings;
    showRecords();
}

QString LevelPicker::score() const
{
    return scoreText(standings_, kind_, chosen());
}

void LevelPicker::showRecords()
{
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        const bool level = index < storage::levelsOf(kind_).size();
        buttons_[index]->setRecord(scoreText(standings_, kind_, opponents_[index]),
                                   level && standings_.hasBeaten(opponents_[index]));
    }
}

} // namespace gridfire::ui::opponents
