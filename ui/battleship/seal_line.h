#pragma once

#include "control/battleship_seat_view.h"

#include <QWidget>

namespace gridfire::ui::battleship_view {

/// Shows the SHA-256 of the computer's fleet, and opens the proof that its ships never moved.
class SealLine : public QWidget {
    Q_OBJECT

public:
    explicit SealLine(const control::BattleshipSeatView& match, QWidget* parent = nullptr);

private:
    void explain();

    const control::BattleshipSeatView& match_;
};

} // namespace gridfire::ui::battleship_view
