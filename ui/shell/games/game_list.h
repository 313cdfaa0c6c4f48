#pragma once

#include "record/record.h"
#include "ui/kit/theme/art.h"

#include <QTimer>
#include <QWidget>

class QBoxLayout;
class QScrollArea;

namespace gridfire::ui::shell {

class GameRow;
class MainWindow;

/// "Your games": a row for each unfinished game, those that wait for the player first. It hides itself when
/// there is none. Tab stops at one row, and the arrow keys lead to the others.
class GameList : public QWidget {
    Q_OBJECT

public:
    explicit GameList(MainWindow& window, QWidget* parent);

    /// From the top.
    const std::vector<GameRow*>& rows() const { return order_; }

protected:
    bool eventFilter(QObject* row, QEvent* event) override;

private:
    void refresh();
    GameRow* makeRow(const storage::GameKey& key);
    void arrange(std::vector<GameRow*> order);
    void letTabStopAt(GameRow* stop);

    MainWindow& window_;
    kit::Art art_;
    QBoxLayout* column_;
    QScrollArea* scroller_;
    std::map<storage::GameKey, GameRow*> rows_;
    std::vector<GameRow*> order_;
    QTimer soon_;
    QTimer clock_;
};

} // namespace gridfire::ui::shell
