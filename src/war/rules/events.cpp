#include "war/rules/events.h"

namespace gridfire::war {

void Events::tellBoth(const SeenEvent& event)
{
    tellOwner(Seat::First, event);
    seenBy[Seat::Second].push_back(event);
}

void Events::tellOwner(Seat owner, const SeenEvent& event)
{
    seenBy[owner].push_back(event);
    unfogged.push_back(event);
}

void Events::append(const Events& later)
{
    for (const Seat seat : kSeats)
        seenBy[seat].insert(seenBy[seat].end(), later.seenBy[seat].begin(), later.seenBy[seat].end());
    unfogged.insert(unfogged.end(), later.unfogged.begin(), later.unfogged.end());
}

} // namespace gridfire::war
