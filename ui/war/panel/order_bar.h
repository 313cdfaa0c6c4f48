#pragma once

#include "ui/war/presenter/stage.h"

#include <QWidget>

class QPushButton;

namespace gridfire::ui::war_view {

/// The buttons that run a turn. A click leaves the focus on the board.
class OrderBar : public QWidget {
    Q_OBJECT

public:
    explicit OrderBar(QWidget* parent = nullptr);

    void present(const Controls& state);

signals:
    void nextUnitRequested();
    void marchOnRequested();
    void undoRequested();
    void threatsToggled();
    void endTurnRequested();

private:
    QPushButton* add(const QString& text, const QString& help, const QKeySequence& key,
                     void (OrderBar::*signal)()) const;

    QPushButton* next_;
    QPushButton* marchOn_;
    QPushButton* undo_;
    QPushButton* threats_;
    QPushButton* endTurn_;
};

} // namespace gridfire::ui::war_view
