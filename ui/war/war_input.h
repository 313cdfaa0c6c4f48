#pragma once

#include "ui/war/presenter/key_reader.h"

#include <QObject>

class QKeyEvent;

namespace gridfire::ui::board {
class BoardView;
} // namespace gridfire::ui::board

namespace gridfire::ui::war_view {

class BattlefieldScene;
class SidePanel;
class WarPresenter;

/// Hands the clicks and keys of a page to its presenter.
class WarInput : public QObject {
    Q_OBJECT

public:
    WarInput(QWidget& page, board::BoardView& board, BattlefieldScene& scene, const SidePanel& panel,
             WarPresenter& presenter);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// False if the key is not a command.
    bool takeKey(const QKeyEvent& event);
    void obey(KeyCommand command);

    QWidget& page_;
    board::BoardView& board_;
    BattlefieldScene* scene_;
    WarPresenter& presenter_;
    KeyReader keys_;
};

} // namespace gridfire::ui::war_view
