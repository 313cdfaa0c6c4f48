#include "ui/opponents/new_game_dialog.h"

#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/profile.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace gridfire::ui::opponents {

NewGameDialog::NewGameDialog(storage::GameKind kind, kit::Preferences& preferences, QWidget* parent)
    : QDialog(parent), preferences_(preferences), opponent_(new OpponentForm(kind, preferences)),
      column_(new QVBoxLayout(this)), form_(new QFormLayout), beside_(new QHBoxLayout),
      body_(kit::makeScrollArea(new QWidget)), objection_(kit::makeLabel({}))
{
    auto* card = new kit::Card;
    (new QVBoxLayout(card))->addWidget(opponent_);
    card->layout()->setContentsMargins(8, 8, 8, 6);
    form_->setVerticalSpacing(4);
    form_->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    beside_->setSpacing(14);
    auto* rows = new QVBoxLayout;
    rows->addLayout(form_);
    rows->addStretch();
    beside_->addLayout(rows, 1);
    auto* choices = new QVBoxLayout(body_->widget());
    choices->setContentsMargins({});
    choices->setSpacing(10);
    choices->addWidget(card);
    choices->addLayout(beside_, 1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    start_ = buttons->button(QDialogButtonBox::Ok);
    objection_->setForegroundRole(QPalette::BrightText);
    objection_->setObjectName("objection");
    auto* foot = new QHBoxLayout;
    foot->addWidget(objection_, 1);
    foot->addWidget(buttons);
    // Tab follows the order in which widgets join the window, so the body waits for the game's own rows.
    column_->addLayout(foot);

    connect(opponent_, &OpponentForm::changed, this, &NewGameDialog::refresh);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void NewGameDialog::complete()
{
    column_->insertWidget(0, body_, 1);
    refresh();
    opponent_->focusChoice();
}

QLabel* NewGameDialog::addNote()
{
    QLabel* note = kit::makeLabel({}, kit::TextRole::Muted);
    note->setContentsMargins(2, 0, 0, 8);
    note->setAlignment(Qt::AlignTop);
    form_->addRow(QString(), note);
    return note;
}

QLabel* NewGameDialog::addPreview(QWidget* picture)
{
    QLabel* caption = kit::makeLabel({}, kit::TextRole::Muted);
    caption->setAlignment(Qt::AlignHCenter);
    caption->setObjectName("previewNote");
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    column->addWidget(picture, 0, Qt::AlignHCenter);
    column->addWidget(caption);
    column->addStretch();
    beside_->addLayout(column);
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

void NewGameDialog::nameStarters()
{
    const PerSeat<Profile> players = playersOf(opponent());
    starter_->setItemText(static_cast<int>(control::Starter::You), players.first.name);
    starter_->setItemText(static_cast<int>(control::Starter::Computer), players.second.name);
}

void NewGameDialog::refresh()
{
    if (starter_ != nullptr)
        nameStarters();
    const QString ofRules = explainChoices();
    objection_->setText(ofRules.isEmpty() ? opponent_->objection() : ofRules);
    start_->setText(opponent_->where() == Where::Here ? tr("Start") : tr("Invite"));
    start_->setEnabled(objection_->text().isEmpty());
    start_->setAccessibleDescription(objection_->text());
    if (isVisible()) {
        QTimer::singleShot(0, this, &NewGameDialog::growToFit); // Once the layouts have caught up.
    } else if (body_->parent() != nullptr) {
        opponent_->layout()->activate();
        opponent_->parentWidget()->layout()->activate();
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

// It never shrinks, so that the buttons hold still while one leafs through the choices.
void NewGameDialog::growToFit()
{
    const QSize wanted = size().expandedTo(sizeHint());
    if (wanted != size())
        setGeometry(QRect(geometry().topLeft() - QPoint(0, (wanted.height() - height()) / 2), wanted));
}

void NewGameDialog::accept()
{
    if (!start_->isEnabled())
        return;
    opponent_->remember(preferences_);
    rememberChoices(preferences_);
    QDialog::accept();
}

} // namespace gridfire::ui::opponents
