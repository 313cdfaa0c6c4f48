#pragma once

#include "ui/war/presenter/war_presenter.h"

class QPushButton;

namespace gridfire::ui::war_view {

/// The buttons that run a turn, under a row for the group orders that apply just now. A click leaves the
/// focus on the board, and a hidden button's key still works.
class OrderBar : public QWidget {
    Q_OBJECT

public:
    explicit OrderBar(WarPresenter& presenter);

signals:
    /// A button is about to give the presenter an order.
    void ordering();
    void endTurnRequested();

private:
    void present();
    void showWhatApplies();

    const WarPresenter& presenter_;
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
