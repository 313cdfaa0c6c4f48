#pragma once

#include "ui/kit/widgets/page.h"
#include "ui/war/presenter/key_reader.h"
#include "ui/war/presenter/war_presenter.h"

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
    WarPage(control::WarSeatView& match, kit::Preferences& preferences, QWidget* parent = nullptr);
    ~WarPage() override;

    /// Whether the player's turn is on show, so that a click is an order.
    bool commanding() const { return takesOrders(presenter_.stage()); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    // Input, in war_page_input.cpp.
    void connectInput();
    /// False if the key is not a command.
    bool takeKey(const QKeyEvent& event);
    void obey(KeyCommand command);

    void shareWidth();
    void showMoment(const Moment& moment);
    void showAll();
    void showMarks();
    void showResult();

    const control::WarSeatView& match_;
    const kit::Preferences& preferences_;
    WarPresenter presenter_;
    BattlefieldScene* scene_;
    board::BoardView* board_;
    kit::StatusLine* status_;
    SidePanel* panel_;
    KeyReader keys_;
};

} // namespace gridfire::ui::war_view
