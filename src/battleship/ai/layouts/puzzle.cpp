#include "battleship/ai/layouts/puzzle.h"

namespace gridfire::battleship {
namespace {

template <class Set>
std::vector<Berth> listBerths(const Puzzle& puzzle)
{
    std::vector<Berth> berths;
    const bool hunting = puzzle.hits.none();
    for (const Flotilla& flotilla : puzzle.fleet) {
        for (const int step : {1, puzzle.stride()}) {
            startsWithin(Set(puzzle.water), flotilla.length, step).forEach([&](int start) {
                const Berth berth{start, step, flotilla.length};
                if (hunting || puzzle.suitsHits(berth.cells<Set>()))
                    berths.push_back(berth);
            });
        }
    }
    return berths;
}

} // namespace

int Puzzle::shipCount() const
{
    int ships = 0;
    for (const Flotilla& flotilla : fleet)
        ships += flotilla.ships;
    return ships;
}

std::vector<int> Puzzle::lengths() const
{
    std::vector<int> all;
    for (const Flotilla& flotilla : fleet)
        all.insert(all.end(), flotilla.ships, flotilla.length);
    return all;
}

std::vector<Berth> Puzzle::berths() const
{
    return isNarrow() ? listBerths<NarrowBits>(*this) : listBerths<WideBits>(*this);
}

} // namespace gridfire::battleship
