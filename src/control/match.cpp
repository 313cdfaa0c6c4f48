#include "control/match.h"

#include <algorithm>

namespace gridfire::control {

bool Match::computerToMove() const
{
    return std::ranges::any_of(kSeats,
                               [this](Seat seat) { return isComputer(seats()[seat]) && awaits(seat); });
}

void Match::markAssisted()
{
    if (!std::exchange(record_.header.assisted, true))
        touch();
}

void Match::touch()
{
    record_.header.lastMove = QDateTime::currentDateTimeUtc();
    emit changed();
}

} // namespace gridfire::control
