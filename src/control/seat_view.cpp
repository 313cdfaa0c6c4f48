#include "control/seat_view.h"

#include "control/match.h"

namespace gridfire::control {

const storage::Seats& SeatView::seats() const
{
    return referee_.seats();
}

Seed SeatView::ownSeed() const
{
    return seedOf(referee_.record(), seat_);
}

bool SeatView::awaited() const
{
    return referee_.awaits(seat_);
}

bool SeatView::over() const
{
    return referee_.over();
}

bool SeatView::underWay() const
{
    return referee_.underWay();
}

void SeatView::surrender()
{
    referee_.surrender(seat_);
}

bool SeatView::assistanceAllowed() const
{
    const auto& network = referee_.record().network;
    return !network || network->assistance;
}

bool SeatView::requestAssistance()
{
    if (assistanceAllowed())
        markAssisted();
    return assistanceAllowed();
}

bool SeatView::assisted() const
{
    return referee_.record().header.assisted;
}

void SeatView::markAssisted()
{
    if (!over())
        referee_.markAssisted();
}

} // namespace gridfire::control
