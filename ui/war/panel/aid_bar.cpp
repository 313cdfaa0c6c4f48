#include "ui/war/panel/aid_bar.h"

#include "ui/kit/widgets/message_boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/war/panel/order_bar.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace gridfire::ui::war_view {
namespace {

QPushButton* makeAid(const QString& text, const QString& help, const QKeySequence& key)
{
    QPushButton* link = explained(kit::makeLink(text), help, key);
    // A plain letter is the board's to read, since it may start the name of a cell.
    if (key[0].keyboardModifiers() != Qt::NoModifier)
        bindKey(link, key);
    return link;
}

} // namespace

AidBar::AidBar(const control::SeatView& seat, QWidget* parent)
    : QWidget(parent), seat_(seat),
      //: Four of these share a narrow row: about nine letters each.
      threats_(makeAid(tr("Threats"), tr("Shade every cell that the enemies in sight can strike next turn"),
                       Qt::Key_X)),
      suggest_(makeAid(tr("Suggest"),
                       tr("Show what the general would do with your turn. Marks the game as assisted"),
                       Qt::CTRL | Qt::Key_I)),
      takeOver_(makeAid(tr("Take over"), tr("Let the general play for you. Marks the game as assisted"),
                        Qt::CTRL | Qt::Key_K)),
      log_(makeAid(tr("Log"), tr("Show or hide the log"), Qt::CTRL | Qt::Key_L))
{
    threats_->setCheckable(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(1);
    for (QPushButton* link : {threats_, suggest_, takeOver_, log_})
        row->addWidget(link);

    connect(threats_, &QPushButton::clicked, this, &AidBar::threatsToggled);
    connect(log_, &QPushButton::clicked, this, &AidBar::logToggled);
    connect(suggest_, &QPushButton::clicked, this,
            [this] { withConsent([this] { emit suggestionRequested(); }); });
    connect(takeOver_, &QPushButton::clicked, this, &AidBar::offerTakeOver);
}

void AidBar::present(const Controls& state, bool logShown)
{
    threats_->setChecked(state.threatsShown);
    log_->setText(tr("Log") + (logShown ? " ▾" : " ▸"));
    log_->setAccessibleName(logShown ? tr("Hide log") : tr("Show log"));
    suggest_->setVisible(state.aided);
    takeOver_->setVisible(state.aided);
    suggest_->setEnabled(state.commanding);
    takeOver_->setEnabled(state.commanding);
}

void AidBar::offerTakeOver()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](const QString& text, control::TakeOver extent) {
        return menu->addAction(
            text, this, [this, extent] { withConsent([this, extent] { emit takeOverRequested(extent); }); });
    };
    QAction* thisTurn = offer(tr("For this &turn"), control::TakeOver::Turn);
    // On a shared screen each turn begins behind the cover, which only the player can lift.
    if (!seat_.sharesScreen())
        offer(tr("For the &rest of the game"), control::TakeOver::Game);
    menu->popup(takeOver_->mapToGlobal(takeOver_->rect().bottomLeft()));
    menu->setActiveAction(thisTurn);
}

void AidBar::withConsent(const std::function<void()>& request)
{
    if (seat_.assisted())
        request();
    else
        kit::confirm(this,
                     tr("The general's help marks this game as assisted: a win sets no record, beats no "
                        "level and earns no medal."),
                     tr("Ask the general"), request);
}

} // namespace gridfire::ui::war_view
