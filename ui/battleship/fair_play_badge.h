#pragma once

#include "battleship/play/battleship_seat_view.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace gridfire::ui::battleship_view {

/// Says that the computer's fleet is sealed, or has been verified, with the digests a click
/// away. It shows nothing in a game without seals.
class FairPlayBadge : public QWidget {
    Q_OBJECT

public:
    explicit FairPlayBadge(const control::BattleshipSeatView& view, QWidget* parent = nullptr);

    /// To be called once the end of the game has been shown: any sooner, it would give the last shot away.
    void refresh();

private:
    void explain();

    const control::BattleshipSeatView& view_;
    QLabel* state_;
    QPushButton* details_;
};

} // namespace gridfire::ui::battleship_view
