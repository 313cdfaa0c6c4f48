#pragma once

#include "ui/kit/widgets/page.h"
#include "ui/war/presenter/war_presenter.h"
#include "ui/war/war_input.h"

namespace gridfire::ui::board {
class BoardView;
} // namespace gridfire::ui::board

namespace gridfire::ui::kit {
class StatusLine;
} // namespace gridfire::ui::kit

namespace gridfire::ui::war_view {

class BattlefieldScene;
class SidePanel;

/// A game of State of War on screen. It shows what its presenter says, and hands it all input.
class WarPage : public kit::Page {
    Q_OBJECT

public:
    WarPage(control::WarSeatView& seat, kit::Preferences& preferences, QWidget* parent = nullptr);

    /// Whether the player's turn is on show, so that a click is an order.
    bool commanding() const { return takesOrders(presenter_.stage()); }

    QString rulesHtml() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void shareWidth();
    void showMoment(const Moment& moment);
    void showAll();
    void showMarks();
    void showResult();

    const control::WarSeatView& seat_;
    const kit::Preferences& preferences_;
    WarPresenter presenter_;
    BattlefieldScene* scene_;
    board::BoardView* board_;
    kit::StatusLine* status_;
    SidePanel* panel_;
    WarInput input_;
};

} // namespace gridfire::ui::war_view
