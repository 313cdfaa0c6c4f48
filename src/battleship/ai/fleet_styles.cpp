#include "battleship/ai/fleet_styles.h"

#include "battleship/ai/board_problem.h"
#include "battleship/ai/layouts/draw.h"
#include "battleship/ai/odds_cache.h"
#include "battleship/ai/people_shares.h"
#include "battleship/ai/placement.h"

#include <algorithm>
#include <cmath>

namespace gridfire::battleship {
namespace {

constexpr int kPackedLines = 3;
constexpr int kDrawsOfLongShips = 100;

/// The classic fleet has its slots longest first, as a draw has its berths.
Fleet drawWeighted(const Rules& rules, const Grid<double>& weights, Random& random)
{
    constexpr double kTicketsPerWeight = 30;
    const BoardProblem position(rules, Draft(rules.fleet.size()));
    BlindDraw draw(position.problem(), [&](const Berth& berth) {
        double tickets = kTicketsPerWeight;
        for (int i = 0; i < berth.length; ++i)
            tickets *= weights[position.cellOf(berth.bit(i))];
        return static_cast<int>(std::lround(tickets));
    });
    Fleet fleet;
    const Layout layout = draw.draw(random).value();
    for (const Berth& berth : layout)
        fleet.push_back(position.shipOf(berth));
    return fleet;
}

/// Every layout of the ships longer than 1 on the cells `allowed` is as likely as the next. Each ship's berth
/// is drawn by the number of layouts that use it, since blind draws would seldom fit.
template <class Allowed>
std::optional<Draft> drawLongShips(const Rules& rules, Allowed allowed, Random& random)
{
    Draft draft(rules.fleet.size());
    for (int slot = 0; slot < rules.shipCount(); ++slot) {
        if (rules.fleet[slot] == 1)
            continue;
        const BoardProblem position(rules, draft);
        LayoutProblem problem = position.problem();
        std::erase_if(problem.fleet, [](const ShipGroup& group) { return group.length == 1; });
        position.problem().water.forEach([&](int bit) {
            if (!allowed(position.cellOf(bit)))
                problem.water.reset(bit);
        });
        const auto tally = OddsCache().tally(problem);
        if (tally->total == 0)
            return std::nullopt;
        const int ships = std::ranges::find(problem.fleet, rules.fleet[slot], &ShipGroup::length)->ships;
        std::uint64_t rank = random.below64(tally->total * ships);
        for (const auto& [berth, layouts] : tally->berths) {
            if (berth.length != rules.fleet[slot])
                continue;
            if (rank < layouts) {
                draft[slot] = position.shipOf(berth);
                break;
            }
            rank -= layouts;
        }
    }
    return draft;
}

std::optional<Fleet> drawAlongSides(const Rules& rules, FleetStyle style, Random& random)
{
    for (int i = 0; i < kDrawsOfLongShips; ++i) {
        const int side = random.below(4);
        const auto allowed = [&](Cell cell) {
            const std::array depths{cell.x, cell.y, rules.board.width - 1 - cell.x,
                                    rules.board.height - 1 - cell.y};
            return style == FleetStyle::Rim ? std::ranges::min(depths) == 0 : depths[side] < kPackedLines;
        };
        const auto draft = drawLongShips(rules, allowed, random);
        if (auto fleet = draft ? completeFleet(rules, *draft, random) : std::nullopt)
            return fleet;
    }
    return std::nullopt;
}

} // namespace

std::optional<FleetMaker> FleetMaker::of(FleetStyle style, const Rules& rules)
{
    FleetMaker maker(style, rules);
    if (style == FleetStyle::Flat || style == FleetStyle::Spaced) {
        if (presetOf(rules) != Preset::Classic)
            return std::nullopt;
        maker.rules_ = classicRules();
        maker.rules_.contact = style == FleetStyle::Spaced ? Contact::Apart : Contact::Touch;
        maker.cellWeights_ = fitPeopleShares(maker.rules_);
    }
    Random random(Seed{}, "trial fleet");
    return maker.draw(random) ? std::optional(maker) : std::nullopt;
}

std::optional<Fleet> FleetMaker::draw(Random& random) const
{
    switch (style_) {
    case FleetStyle::Uniform: break;
    case FleetStyle::Flat:
    case FleetStyle::Spaced: return drawWeighted(rules_, cellWeights_, random);
    case FleetStyle::Rim:
    case FleetStyle::Packed: return drawAlongSides(rules_, style_, random);
    }
    return randomFleet(rules_, random);
}

} // namespace gridfire::battleship
