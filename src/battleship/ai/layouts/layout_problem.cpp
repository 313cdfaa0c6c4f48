#include "battleship/ai/layouts/layout_problem.h"

namespace gridfire::battleship {
namespace {

template <class Set>
std::vector<Berth> listBerths(const LayoutProblem& problem)
{
    std::vector<Berth> berths;
    const bool hunting = problem.hits.none();
    for (const ShipGroup& group : problem.fleet) {
        for (const int step : {1, problem.stride()}) {
            startsWithin(Set(problem.water), group.length, step).forEach([&](int start) {
                const Berth berth{start, step, group.length};
                if (hunting || problem.suitsHits(berth.cells<Set>()))
                    berths.push_back(berth);
            });
        }
    }
    return berths;
}

} // namespace

std::vector<int> LayoutProblem::lengths() const
{
    std::vector<int> all;
    for (const ShipGroup& group : fleet)
        all.insert(all.end(), group.ships, group.length);
    return all;
}

std::vector<Berth> LayoutProblem::berths() const
{
    return isNarrow() ? listBerths<NarrowBits>(*this) : listBerths<WideBits>(*this);
}

} // namespace gridfire::battleship
