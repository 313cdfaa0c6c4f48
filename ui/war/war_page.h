#pragma once

#include "ui/board/board_view.h"
#include "ui/kit/widgets/page.h"
#include "ui/war/field/battlefield_scene.h"
#include "ui/war/presenter/war_presenter.h"

namespace gridfire::ui::war_view {

class SidePanel;

/// A game of State of War on screen. It shows what its presenter says, and hands it all input.
class WarPage : public kit::Page {
    Q_OBJECT

public:
    WarPage(control::WarSeatView& seat, kit::Preferences& preferences);

    /// Whether the player's turn is on show, so that a click is an order.
    bool commanding() const { return takesOrders(presenter_.stage()); }

    QString rulesHtml() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectInput();

    void showMoment(const Moment& moment);
    void showStatus();
    void showMarks();

    const kit::Preferences& preferences_;
    WarPresenter presenter_;
    BattlefieldScene* scene_;
    board::BoardView* board_;
    kit::StatusLine* status_;
    SidePanel* panel_;
};

} // namespace gridfire::ui::war_view
