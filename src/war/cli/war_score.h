#pragma once

#include "cli/arena.h"
#include "war/ai/self_play.h"

namespace gridfire::cli {

/// The results of a war arena. `first` is the player that --first names, in whichever seat.
class WarScore {
public:
    explicit WarScore(PerSeat<war::Player> players) : players_(players) {}

    /// `swapped` says that the first player had the second seat.
    void add(const war::SelfPlay& match, bool swapped);
    void addTo(Arena::Report& report) const;

private:
    PerSeat<war::Player> players_;
    PerSeat<int> wins_;
    int games_ = 0;
    int starterWins_ = 0;
    int offers_ = 0;
    int offersByWinners_ = 0;
    war::PerUnitType<qint64> spent_;
};

} // namespace gridfire::cli
