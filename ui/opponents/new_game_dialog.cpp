#include "ui/opponents/new_game_dialog.h"

#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/badge.h"
#include "ui/opponents/level_picker.h"
#include "ui/shell/game_module.h"

#include <QComboBox>
#include <QFormLayout>
#include <QTimer>

namespace gridfire::ui::opponents {

NewGameDialog::NewGameDialog(storage::GameKind kind, kit::Preferences& preferences, QWidget* parent)
    : QDialog(parent), kind_(kind), preferences_(preferences),
      levelPicker_(new LevelPicker(kind, Lettering::NameAndDifficulty, preferences)),
      manner_(kit::makeLabel({}, kit::TextRole::Body, Qt::AlignCenter)),
      where_(makeWhereRow(preferences, kind)), form_(new QFormLayout),
      beside_(kit::makeRow({{kit::makeColumn({form_, kit::Stretch()}), 1}}, {.spacing = 14})),
      objection_(kit::makeLabel({}))
{
    const friends::FriendGame* game = shell::moduleOf(kind).friendGame();
    host_ = new friends::HostForm(preferences, game != nullptr ? game->otherProgram() : nullptr);
    manner_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* card = new kit::Card(
        kit::makeColumn({levelPicker_, manner_, {where_, 0, Qt::AlignHCenter}, makeNamesRow(), host_},
                        {.margins = QMargins(8, 8, 8, 6)}));
    form_->setVerticalSpacing(4);
    form_->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    body_ = kit::makeScrollArea(kit::makePane(kit::makeColumn({card, {beside_, 1}}, {10, QMargins()})));

    QDialogButtonBox* buttons = kit::setUpDialog(*this, {}); // Each game gives its own title.
    start_ = buttons->button(QDialogButtonBox::Ok);
    objection_->setForegroundRole(QPalette::BrightText);
    objection_->setObjectName("objection");
    // Tab follows the order in which widgets join the window, so the body waits for the game's own rows.
    setLayout(kit::makeColumn({kit::makeRow({{objection_, 1}, buttons})}));

    connect(levelPicker_, &LevelPicker::changed, this, &NewGameDialog::refresh);
    connect(where_, &kit::ChoiceRow::picked, this, &NewGameDialog::refresh);
    connect(host_, &friends::HostForm::unfolded, this, &NewGameDialog::refresh);
}

QWidget* NewGameDialog::makeNamesRow()
{
    QBoxLayout* row = kit::makeRow({}, {.margins = QMargins()});
    for (const Seat seat : kSeats) {
        QLineEdit* name = names_[seat] = kit::makeField(typedNames(preferences_)[seat]);
        name->setAccessibleName(seat == Seat::First ? tr("First player's name") : tr("Second player's name"));
        name->setPlaceholderText(defaultName(seat));
        name->setMaxLength(kLongestName);
        connect(name, &QLineEdit::textChanged, this, &NewGameDialog::refresh);
        row->addSpacing(seat == Seat::First ? 0 : 12);
        row->addWidget(new Insignia(personProfile({}, seat).insignia, 1.8));
        row->addWidget(name);
    }
    return kit::makePane(row);
}

void NewGameDialog::complete()
{
    qobject_cast<QBoxLayout*>(layout())->insertWidget(0, body_, 1);
    refresh();
    if (where() == Where::Here)
        levelPicker_->focusChoice();
    else
        host_->focusName();
}

QLabel* NewGameDialog::addNote()
{
    QLabel* note = kit::makeLabel({}, kit::TextRole::Muted, Qt::AlignTop);
    note->setContentsMargins(2, 0, 0, 8);
    form_->addRow(QString(), note);
    return note;
}

QLabel* NewGameDialog::addPreview(QWidget* picture)
{
    QLabel* caption = kit::makeLabel({}, kit::TextRole::Muted, Qt::AlignHCenter);
    caption->setObjectName("previewNote");
    beside_->addLayout(
        kit::makeColumn({{picture, 0, Qt::AlignHCenter}, caption, kit::Stretch()}, {.spacing = 4}));
    return caption;
}

void NewGameDialog::addStarterRow(const QString& label, control::Starter starter)
{
    starter_ = new QComboBox;
    starter_->setObjectName("starter");
    starter_->addItems({QString(), QString(), tr("Toss a coin")}); // In the order of Starter.
    starter_->setCurrentIndex(static_cast<int>(starter));
    form_->addRow(label, starter_);
}

control::Starter NewGameDialog::starter() const
{
    return static_cast<control::Starter>(starter_->currentIndex());
}

storage::Opponent NewGameDialog::opponent() const
{
    return where() == Where::Here ? levelPicker_->chosen() : storage::Friend{};
}

storage::Pair NewGameDialog::typed() const
{
    return {names_.first->text(), names_.second->text()};
}

Where NewGameDialog::where() const
{
    if (connected_)
        return Where::Network;
    return levelPicker_->friendMayBeElsewhere() ? static_cast<Where>(where_->chosen()) : Where::Here;
}

void NewGameDialog::keepToConnectedFriend()
{
    connected_ = true;
    levelPicker_->hide();
    host_->showOnlyRules();
    refresh();
}

void NewGameDialog::setStandings(const storage::Standings& standings)
{
    levelPicker_->setStandings(standings);
    refresh();
}

void NewGameDialog::showOpponent()
{
    levelPicker_->setPeople(namesFrom(typed()));
    const bool level = std::holds_alternative<storage::Level>(levelPicker_->chosen());
    manner_->setVisible(level && !connected_);
    where_->setVisible(!connected_ && levelPicker_->friendMayBeElsewhere());
    names_.first->parentWidget()->setVisible(!level && where() == Where::Here);
    host_->setVisible(where() != Where::Here);
    if (!connected_)
        host_->setByLetter(where() == Where::Anywhere);
    const QString score = levelPicker_->score();
    manner_->setText(profileOf(opponent()).manner +
                     (score.isEmpty() ? QString() : '\n' + tr("Your record: %1").arg(score)));
    if (starter_ == nullptr)
        return;
    const PerSeat<Profile> players = playersOf(opponent());
    starter_->setItemText(static_cast<int>(control::Starter::You), players.first.name);
    starter_->setItemText(static_cast<int>(control::Starter::Computer), players.second.name);
}

void NewGameDialog::refresh()
{
    showOpponent();
    const auto [first, second] = namesFrom(typed());
    const bool clash = std::holds_alternative<storage::Pair>(opponent()) && storage::sameName(first, second);
    const QString ofRules = explainChoices();
    objection_->setText(ofRules.isEmpty() && clash ? tr("Give the two players different names.") : ofRules);
    start_->setText(where() == Where::Here ? tr("Start") : tr("Invite"));
    start_->setEnabled(objection_->text().isEmpty());
    start_->setAccessibleDescription(objection_->text());
    if (isVisible()) {
        // Once the layouts have caught up. It never shrinks, so that the buttons hold still.
        QTimer::singleShot(0, this, [this] {
            const QSize wanted = size().expandedTo(sizeHint());
            if (wanted != size())
                setGeometry(
                    QRect(geometry().topLeft() - QPoint(0, (wanted.height() - height()) / 2), wanted));
        });
    } else if (body_->parent() != nullptr) {
        levelPicker_->parentWidget()->layout()->activate();
        resize(sizeHint()); // Left to itself, Qt opens a window at two thirds of the screen at most.
    }
}

QSize NewGameDialog::sizeHint() const
{
    constexpr int kLinesWide = 44;
    const QWidget& choices = *body_->widget();
    const QSize margins = QSize(0, 0).grownBy(layout()->contentsMargins());
    const int inner = std::max(kLinesWide * fontMetrics().height(), choices.minimumSizeHint().width());
    const int foot = start_->sizeHint().height() + 2 * layout()->spacing();
    return (QSize(inner, choices.heightForWidth(inner) + foot) + margins).boundedTo(parentWidget()->size());
}

void NewGameDialog::accept()
{
    if (!start_->isEnabled())
        return;
    if (where() != Where::Here)
        host_->remember(preferences_);
    if (std::holds_alternative<storage::Pair>(opponent()))
        rememberNames(preferences_, typed());
    if (!connected_) {
        rememberOpponent(preferences_, kind_, opponent());
        rememberWhere(preferences_, kind_, static_cast<Where>(where_->chosen()));
    }
    rememberChoices(preferences_);
    QDialog::accept();
}

} // namespace gridfire::ui::opponents
