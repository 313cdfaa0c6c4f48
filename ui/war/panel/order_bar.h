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
    void allUnitsRequested();
    void undoRequested();
    void advanceRequested();
    void rallyFlagRequested();
    void marchOnRequested();
    void fireAtWillRequested();
    void endTurnRequested();

private:
    QPushButton* add(const QString& text, const QString& help, const QKeySequence& key,
                     void (OrderBar::*signal)()) const;

    QPushButton* next_;
    QPushButton* all_;
    QPushButton* undo_;
    QPushButton* advance_;
    QPushButton* rally_;
    QPushButton* marchOn_;
    QPushButton* fire_;
    QPushButton* endTurn_;
};

/// The tooltip says what it does, and names the key. A click on it leaves the focus where it is.
QPushButton* explained(QPushButton* button, const QString& help, const QKeySequence& key);
void bindKey(QPushButton* button, const QKeySequence& key);

} // namespace gridfire::ui::war_view
