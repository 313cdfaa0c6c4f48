#pragma once

#include "ui/war/presenter/war_presenter.h"

#include <QWidget>

class QPushButton;

namespace gridfire::ui::war_view {

/// The buttons that run a turn, under a row for the group orders that apply just now. A click leaves the
/// focus on the board, and a hidden button's key still works.
class OrderBar : public QWidget {
    Q_OBJECT

public:
    OrderBar(const control::SeatView& seat, WarPresenter& presenter);

    void present(const Controls& state, bool logShown);

signals:
    /// A button is about to give the presenter an order.
    void ordering();
    void logToggled();
    void endTurnRequested();

private:
    void showWhatApplies(const Controls& state);

    QPushButton* all_;
    QPushButton* rally_;
    QPushButton* advance_;
    QPushButton* marchOn_;
    QPushButton* fire_;
    QPushButton* next_;
    QPushButton* undo_;
    QPushButton* threats_;
    QPushButton* general_;
    QPushButton* log_;
    QPushButton* endTurn_;
};

} // namespace gridfire::ui::war_view
