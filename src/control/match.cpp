#include "control/match.h"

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
    const auto& network = record_.network;
    return network && (!network->inPlay() || network->bothSurrendered || isFoul(network->fairPlay.finding));
}

void Match::setNetwork(const storage::NetworkGame& network)
{
    if (std::exchange(record_.network, network) != network)
        emit changed();
}

storage::Record Match::cutBack(int moves, std::optional<Seat> loser) const
{
    storage::Record earlier = record_;
    earlier.kind()->rewind(earlier, moves);
    const std::unique_ptr<Match> referee = earlier.kind()->makeMatch(earlier);
    if (loser)
        referee->surrender(*loser);
    return referee->record();
}

void Match::touch()
{
    record_.header.lastMove = QDateTime::currentDateTimeUtc();
    emit changed();
}

} // namespace gridfire::control
