#include "control/match.h"

#include <algorithm>
#include <utility>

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

bool Match::calledOff() const
{
    return record_.network && (record_.network->closed || isFoul(record_.network->fairPlay.finding));
}

void Match::amend(const std::function<void(storage::Record&)>& change)
{
    const bool outermost = !std::exchange(amending_, true);
    change(record_);
    if (!outermost)
        return;
    emit changing();
    amending_ = false;
    emit changed();
}

void Match::touch()
{
    amend([](storage::Record& record) { record.header.lastMove = QDateTime::currentDateTimeUtc(); });
}

} // namespace gridfire::control
