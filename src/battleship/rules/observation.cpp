#include "battleship/rules/observation.h"

#include <algorithm>

namespace gridfire::battleship {

Volley Event::targets() const
{
    Volley cells(shots.size());
    std::ranges::transform(shots, cells.begin(), &Shot::cell);
    return cells;
}

std::vector<Volley> volleysOf(const std::vector<Event>& events, Seat shooter)
{
    std::vector<Volley> volleys;
    for (const Event& event : events) {
        if (event.seat == shooter && !event.isSurrender())
            volleys.push_back(event.targets());
    }
    return volleys;
}

} // namespace gridfire::battleship
