#pragma once

#include "battleship/ai/review.h"

namespace gridfire::battleship {

/// The seat's chance to win before the first move and after each, if both sides go on shooting as they did in
/// this game. `reviews` are of all their shots in `battle`.
std::vector<double> winChances(const Battle& battle, Seat seat, const PerSeat<Review>& reviews);

} // namespace gridfire::battleship
