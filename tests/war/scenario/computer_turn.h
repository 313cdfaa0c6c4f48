#pragma once

#include "control/computer_driver.h"
#include "war/play/war_match.h"

namespace gridfire::test {

/// Makes the computer's next batch of moves at once, on this thread.
inline void letComputerMove(control::WarMatch& match)
{
    const control::Pace pace;
    control::Caches caches;
    const std::unique_ptr<control::ComputerDriver> computer(
        storage::kWar->makeComputer(match, *match.game().toMove(), {pace, caches}));
    const auto play = computer->nextMove()({});
    play();
}

inline void letComputerPlay(control::WarMatch& match)
{
    while (match.computerToMove())
        letComputerMove(match);
}

/// A match, and the first seat's view of it.
struct WarTable {
    explicit WarTable(const storage::Record& record) : match(record), view(match.viewOf(Seat::First)) {}

    control::WarMatch match;
    control::WarSeatView& view;
};

} // namespace gridfire::test
