#include "ui/opponents/opponent_form.h"

#include "ui/friends/host_form.h"
#include "ui/kit/widgets/choice_row.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/choice.h"
#include "ui/opponents/insignia.h"
#include "ui/opponents/level_picker.h"
#include "ui/opponents/people.h"
#include "ui/shell/game_module.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace gridfire::ui::opponents {

OpponentForm::OpponentForm(storage::GameKind kind, const kit::Preferences& preferences)
    : kind_(kind), levelPicker_(new LevelPicker(kind, Lettering::NameAndDifficulty)),
      manner_(kit::makeLabel({})), where_(makeWhereRow(rememberedWhere(preferences, kind)))
{
    const friends::FriendGame* game = shell::moduleOf(kind).friendGame();
    host_ = new friends::HostForm(preferences, game != nullptr ? game->otherProgram() : nullptr);
    manner_->setAlignment(Qt::AlignCenter);
    manner_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(levelPicker_);
    column->addWidget(manner_);
    column->addWidget(where_, 0, Qt::AlignHCenter);
    column->addWidget(makeNamesRow(typedNames(preferences)));
    column->addWidget(host_);

    levelPicker_->choose(rememberedOpponent(preferences, kind));
    connect(levelPicker_, &LevelPicker::changed, this, &OpponentForm::refresh);
    connect(where_, &kit::ChoiceRow::picked, this, &OpponentForm::refresh);
    connect(host_, &friends::HostForm::unfolded, this, &OpponentForm::changed);
    refresh();
}

QWidget* OpponentForm::makeNamesRow(const storage::Pair& typed)
{
    auto* names = new QWidget;
    auto* row = new QHBoxLayout(names);
    row->setContentsMargins({});
    for (const Seat seat : kSeats) {
        QLineEdit* name = names_[seat] = kit::makeField(typed[seat]);
        name->setAccessibleName(seat == Seat::First ? tr("First player's name") : tr("Second player's name"));
        name->setPlaceholderText(defaultName(seat));
        name->setMaxLength(kLongestName);
        connect(name, &QLineEdit::textChanged, this, &OpponentForm::refresh);
        row->addSpacing(seat == Seat::First ? 0 : 12);
        row->addWidget(new Insignia(personProfile({}, seat).insignia, 1.8));
        row->addWidget(name);
    }
    return names;
}

storage::Opponent OpponentForm::chosen() const
{
    return where() == Where::Here ? levelPicker_->chosen() : storage::Friend{};
}

Where OpponentForm::where() const
{
    if (connected_)
        return Where::Network;
    return where_->isHidden() ? Where::Here : static_cast<Where>(where_->chosen());
}

void OpponentForm::keepToConnectedFriend()
{
    connected_ = true;
    levelPicker_->hide();
    host_->showOnlyRules();
    refresh();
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
    if (where() != Where::Here)
        host_->remember(preferences);
    if (connected_)
        return;
    if (std::holds_alternative<storage::Pair>(chosen()))
        rememberNames(preferences, typed());
    rememberOpponent(preferences, kind_, chosen());
    rememberWhere(preferences, kind_, static_cast<Where>(where_->chosen()));
}

storage::Pair OpponentForm::typed() const
{
    return {names_.first->text(), names_.second->text()};
}

void OpponentForm::refresh()
{
    levelPicker_->setPeople(namesFrom(typed()));
    const bool level = std::holds_alternative<storage::Level>(levelPicker_->chosen());
    manner_->setVisible(level && !connected_);
    where_->setVisible(!level && !connected_ && shell::moduleOf(kind_).friendGame() != nullptr);
    names_.first->parentWidget()->setVisible(!level && where() == Where::Here);
    host_->setVisible(where() != Where::Here);
    if (!connected_)
        host_->setByLetter(where() == Where::Anywhere);
    const QString score = levelPicker_->score();
    manner_->setText(profileOf(chosen()).manner +
                     (score.isEmpty() ? QString() : '\n' + tr("Your record: %1").arg(score)));
    emit changed();
}

} // namespace gridfire::ui::opponents
