#include "ui/war/war_input.h"

#include "common/overloaded.h"
#include "ui/board/board_view.h"
#include "ui/board/keys.h"
#include "ui/war/field/battlefield_scene.h"
#include "ui/war/panel/side_panel.h"
#include "ui/war/presenter/war_presenter.h"

#include <QApplication>
#include <QKeyEvent>
#include <QShortcut>

namespace gridfire::ui::war_view {

WarInput::WarInput(QWidget& page, board::BoardView& board, BattlefieldScene& scene, const SidePanel& panel,
                   WarPresenter& presenter)
    : page_(page), board_(board), scene_(&scene), presenter_(presenter), keys_(scene.board())
{
    const auto command = [this]<class Sender, class Answer, class Receiver, class... Arguments>(
                             const Sender* sender, auto signal, Answer (Receiver::*order)(Arguments...)) {
        connect(sender, signal, this, [this, order](Arguments... arguments) {
            keys_.reset();
            presenter_.command(order, arguments...);
        });
    };
    command(scene_, &board::BoardScene::cellActivated, &Commander::activate);
    command(scene_, &board::BoardScene::cellActivatedSecondary, &Commander::activateSecondary);
    command(scene_, &BattlefieldScene::boxDrawn, &Selection::selectWithin);
    command(scene_, &BattlefieldScene::shiftClicked, &Selection::toggle);
    command(scene_, &BattlefieldScene::controlClicked, &Commander::advanceTo);
    command(scene_, &BattlefieldScene::unitDoubleClicked, &Selection::selectType);
    connect(scene_, &board::BoardScene::cancelled, this, [this] {
        keys_.reset();
        presenter_.cancel();
    });
    command(scene_, &BattlefieldScene::dragBegan, &Commander::beginDrag);
    command(scene_, &BattlefieldScene::dropped, &Commander::drop);
    command(&panel.shop(), &Shop::typePicked, &Selection::pick);
    command(&panel.shop(), &Shop::buildRequested, &Commander::build);
    command(&panel.shop(), &Shop::upgradeRequested, &Commander::upgrade);
    command(new QShortcut(QKeySequence::Undo, &page), &QShortcut::activated, &Commander::undo);
    const auto point = [this] { presenter_.pointAt(scene_->pointedCell(), scene_->pointedSide()); };
    connect(scene_, &board::BoardScene::pointedCellChanged, this, point);
    connect(scene_, &BattlefieldScene::pointedSideChanged, this, point);
    connect(&panel.tips(), &TipCard::dismissed, &presenter_, &WarPresenter::dismissTip);
    board.installEventFilter(this);
    page.installEventFilter(this);

    const OrderBar* bar = &panel.orders();
    command(bar, &OrderBar::marchOnRequested, &Commander::marchOn);
    command(bar, &OrderBar::undoRequested, &Commander::undo);
    connect(bar, &OrderBar::nextUnitRequested, &presenter_, &WarPresenter::selectNextUnit);
    command(bar, &OrderBar::allUnitsRequested, &Selection::selectAll);
    command(bar, &OrderBar::advanceRequested, &Commander::askForAdvance);
    command(bar, &OrderBar::rallyFlagRequested, &Commander::askForRallyFlag);
    command(bar, &OrderBar::fireAtWillRequested, &Commander::fireAtWill);
    connect(bar, &OrderBar::threatsToggled, &presenter_, &WarPresenter::toggleThreats);
    connect(&bar->general(), &GeneralMenu::suggestionRequested, &presenter_, &WarPresenter::suggest);
    connect(&bar->general(), &GeneralMenu::takeOverRequested, &presenter_, &WarPresenter::takeOver);

    const auto endTurn = [this] {
        keys_.reset();
        presenter_.endTurn(std::chrono::milliseconds(QApplication::doubleClickInterval()));
    };
    connect(bar, &OrderBar::endTurnRequested, this, endTurn);
    auto* end = new QShortcut(&page);
    end->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    connect(end, &QShortcut::activated, this, endTurn);
}

// The board keeps the keys that spell a cell, so they are read on their way to it. The page gets those that
// the other controls pass on.
bool WarInput::eventFilter(QObject* watched, QEvent* event)
{
    return event->type() == QEvent::KeyPress && (watched == &board_ || page_.focusWidget() != &board_) &&
           takeKey(static_cast<const QKeyEvent&>(*event));
}

bool WarInput::takeKey(const QKeyEvent& event)
{
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    const Qt::Key key = board::latinKey(event);
    if (key == Qt::Key_Escape && page_.focusWidget() != &board_)
        presenter_.cancel();
    return std::visit(Overloaded{
                          [](std::monostate) { return false; },
                          [this](KeyCommand command) {
                              obey(command);
                              return !keys_.spelling();
                          },
                          [this](war::UnitType type) {
                              presenter_.command(&Commander::build, type);
                              return true;
                          },
                          [this](const NoSuchCell& cell) {
                              presenter_.refuse(tr("There is no cell %1.").arg(cell.name));
                              return false;
                          },
                      },
                      keys_.read(key, board::typedCharacter(event), event.modifiers()));
}

void WarInput::obey(KeyCommand command)
{
    switch (command) {
    case KeyCommand::NextUnit: return presenter_.selectNextUnit();
    case KeyCommand::NextTarget: return presenter_.seekTarget(scene_->cursorCell());
    case KeyCommand::Threats: return presenter_.toggleThreats();
    case KeyCommand::MarchOn: return presenter_.command(&Commander::marchOn);
    case KeyCommand::NextStrike: return presenter_.command(&Selection::offerNextStrike);
    case KeyCommand::SelectType: return presenter_.command(&Selection::selectType, scene_->cursorCell());
    case KeyCommand::ToggleSelected: return presenter_.command(&Selection::toggle, scene_->cursorCell());
    case KeyCommand::FireAtWill: return presenter_.command(&Commander::fireAtWill);
    case KeyCommand::CancelOrder:
        return presenter_.command(&Commander::cancelStandingOrder, scene_->cursorCell());
    }
}

} // namespace gridfire::ui::war_view
