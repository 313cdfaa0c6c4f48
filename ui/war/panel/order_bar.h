#pragma once

#include "ui/war/panel/general_menu.h"
#include "ui/war/presenter/stage.h"

class QPushButton;

namespace gridfire::ui::war_view {

/// The buttons that run a turn, under a row for the group orders that apply just now. A click leaves the
/// focus on the board, and a hidden button's key still works.
class OrderBar : public QWidget {
    Q_OBJECT

public:
    explicit OrderBar(const control::SeatView& seat, QWidget* parent = nullptr);

    const GeneralMenu& general() const { return *generalMenu_; }
    void present(const Controls& state, bool logShown);

signals:
    void allUnitsRequested();
    void rallyFlagRequested();
    void advanceRequested();
    void marchOnRequested();
    void fireAtWillRequested();
    void nextUnitRequested();
    void undoRequested();
    void threatsToggled();
    void logToggled();
    void endTurnRequested();

private:
    QPushButton* add(const QString& text, const QString& help, const QKeySequence& key,
                     void (OrderBar::*signal)()) const;
    void arrange();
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
    GeneralMenu* generalMenu_;
};

} // namespace gridfire::ui::war_view
