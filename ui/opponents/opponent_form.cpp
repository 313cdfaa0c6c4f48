#include "ui/opponents/opponent_form.h"

#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/choice.h"
#include "ui/opponents/insignia.h"
#include "ui/opponents/level_picker.h"
#include "ui/opponents/people.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QStackedLayout>

namespace gridfire::ui::opponents {

OpponentForm::OpponentForm(storage::GameKind kind, const kit::Preferences& preferences, QWidget* parent)
    : QWidget(parent), kind_(kind), levelPicker_(new LevelPicker(kind, Lettering::NameAndDifficulty)),
      below_(new QStackedLayout), manner_(kit::makeLabel({}))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(levelPicker_);
    column->addLayout(below_);
    manner_->setAlignment(Qt::AlignCenter);
    manner_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    below_->addWidget(manner_);
    below_->addWidget(makeNamesRow(typedNames(preferences)));

    levelPicker_->choose(rememberedOpponent(preferences, kind));
    connect(levelPicker_, &LevelPicker::changed, this, &OpponentForm::refresh);
    refresh();
}

QWidget* OpponentForm::makeNamesRow(const storage::Pair& typed)
{
    auto* names = new QWidget;
    auto* row = new QHBoxLayout(names);
    row->setContentsMargins({});
    for (const Seat seat : kSeats) {
        QLineEdit* name = names_[seat] = new QLineEdit(typed[seat]);
        name->setAccessibleName(seat == Seat::First ? tr("First player's name") : tr("Second player's name"));
        name->setPlaceholderText(defaultName(seat));
        name->setMaxLength(kLongestName);
        name->setTextMargins(4, 3, 4, 3);
        connect(name, &QLineEdit::textChanged, this, &OpponentForm::refresh);
        row->addSpacing(seat == Seat::First ? 0 : 12);
        row->addWidget(new Insignia(personProfile({}, seat).insignia, 1.8));
        row->addWidget(name);
    }
    return names;
}

storage::Opponent OpponentForm::chosen() const
{
    return levelPicker_->chosen();
}

QString OpponentForm::objection() const
{
    const bool clash = std::holds_alternative<storage::Pair>(chosen()) && sameName(namesFrom(typed()));
    return clash ? tr("Give the two players different names.") : QString();
}

void OpponentForm::focusChoice()
{
    levelPicker_->focusChoice();
}

void OpponentForm::setStandings(const storage::Standings& standings)
{
    levelPicker_->setStandings(standings);
    refresh();
}

void OpponentForm::remember(kit::Preferences& preferences) const
{
    if (std::holds_alternative<storage::Pair>(chosen()))
        rememberNames(preferences, typed());
    rememberOpponent(preferences, kind_, chosen());
}

storage::Pair OpponentForm::typed() const
{
    return {names_.first->text(), names_.second->text()};
}

void OpponentForm::refresh()
{
    levelPicker_->setPeople(namesFrom(typed()));
    below_->setCurrentIndex(std::holds_alternative<storage::Pair>(chosen()) ? 1 : 0);
    const QString score = levelPicker_->score();
    manner_->setText(profileOf(chosen()).manner +
                     (score.isEmpty() ? QString() : '\n' + tr("Your record: %1").arg(score)));
    emit changed();
}

} // namespace gridfire::ui::opponents
