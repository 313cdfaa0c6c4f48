#pragma once

#include "control/battleship_match.h"

#include <QWidget>

namespace gridfire::ui::battleship_view {

/// Shows the SHA-256 of the computer's fleet, and opens the proof that its ships never moved.
class SealLine : public QWidget {
    Q_OBJECT

public:
    explicit SealLine(const control::BattleshipMatch& match, QWidget* parent = nullptr);

private:
    void explain();

    const control::BattleshipMatch& match_;
};

} // namespace gridfire::ui::battleship_view
