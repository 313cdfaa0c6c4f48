#include "battleship/ai/fleet_styles.h"

#include "battleship/ai/layouts/finding.h"
#include "battleship/ai/odds.h"
#include "battleship/ai/placement.h"

#include <cmath>

namespace gridfire::battleship {
namespace {

/// In percent, over the 56,837 games without autoplay in github.com/cliambrown/battleship-data (MIT licence).
constexpr std::array<std::array<double, 10>, 10> kShares{{
    {18.4, 17.8, 19.5, 19.2, 19.5, 18.9, 18.7, 19.0, 17.8, 17.2},
    {18.2, 16.6, 17.0, 17.2, 17.0, 17.0, 17.0, 16.9, 16.8, 19.0},
    {20.2, 17.0, 15.7, 15.2, 14.9, 14.8, 15.4, 15.8, 17.0, 20.6},
    {19.8, 17.5, 15.5, 15.0, 14.9, 15.3, 15.6, 15.6, 17.4, 19.9},
    {19.9, 17.7, 15.4, 15.2, 15.5, 15.9, 15.2, 15.5, 16.6, 19.5},
    {19.2, 17.7, 15.4, 15.3, 15.4, 15.8, 15.1, 15.4, 16.3, 19.0},
    {18.9, 17.5, 15.8, 15.4, 15.2, 15.2, 14.9, 15.3, 16.3, 18.5},
    {19.0, 16.6, 15.7, 15.4, 15.2, 15.2, 15.0, 15.5, 16.0, 18.8},
    {17.1, 16.3, 16.8, 17.0, 16.4, 16.5, 16.3, 16.2, 15.7, 18.1},
    {16.9, 18.3, 19.9, 19.2, 19.0, 18.2, 18.1, 18.5, 18.4, 18.7},
}};

constexpr std::size_t kLayoutsFitted = 50'000;
constexpr int kFittingRounds = 50;

/// A weight for each cell, such that layouts of the classic fleet, counted by the product of their cells'
/// weights, have people's shares. `rules` may keep the ships apart.
Grid<double> fitPeopleShares(const Rules& rules)
{
    const BoardProblem position(rules, Draft(rules.fleet.size()));
    const LayoutProblem& problem = position.problem();
    Random random(Seed{}, "fitting");
    std::vector<std::vector<int>> covers; // The bits of each of many uniform layouts.
    for (BlindDraw draw(problem); covers.size() < kLayoutsFitted;) {
        if (const auto layout = draw.draw(random))
            cellsOf(*layout).forEach([&bits = covers.emplace_back()](int bit) { bits.push_back(bit); });
        else
            draw = BlindDraw(problem);
    }
    BitWeights weights(problem.bitCount(), 1);
    for (int round = 0; round < kFittingRounds; ++round) {
        BitWeights covered(weights.size());
        double total = 0;
        for (const std::vector<int>& bits : covers) {
            double weight = 1;
            for (const int bit : bits)
                weight *= weights[bit];
            for (const int bit : bits)
                covered[bit] += weight;
            total += weight;
        }
        // A ship's cells all move it at once, so a full step would overshoot.
        problem.water.forEach([&](int bit) {
            weights[bit] *= std::sqrt(std::sqrt(peopleShareOf(position.cellOf(bit)) * total / covered[bit]));
        });
    }
    Grid<double> fitted(rules.board);
    problem.water.forEach([&](int bit) { fitted[position.cellOf(bit)] = weights[bit]; });
    return fitted;
}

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
    return mapped(draw.draw(random).value(), [&](const Berth& berth) { return position.shipOf(berth); });
}

/// Every layout of the ships longer than 1 on the cells that `style` allows is as likely as the next. Each
/// ship's berth is drawn by the number of layouts that use it, since blind draws would seldom fit.
std::optional<Draft> drawLongShips(const Rules& rules, FleetStyle style, Random& random)
{
    const int side = random.below(4);
    const auto allowed = [&](Cell cell) {
        const std::array depths{cell.x, cell.y, rules.board.width - 1 - cell.x,
                                rules.board.height - 1 - cell.y};
        return style == FleetStyle::Rim ? std::ranges::min(depths) == 0 : depths[side] < kPackedLines;
    };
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

} // namespace

double peopleShareOf(Cell cell)
{
    return kShares[cell.y][cell.x] / 100;
}

FleetMaker fleetMakerFor(FleetStyle style, const Rules& rules)
{
    if (style == FleetStyle::Flat || style == FleetStyle::Spaced) {
        if (presetOf(rules) != Preset::Classic)
            return nullptr;
        Rules classic = classicRules();
        classic.contact = style == FleetStyle::Spaced ? Contact::Apart : Contact::Touch;
        return std::bind_front(drawWeighted, classic, fitPeopleShares(classic));
    }
    const FleetMaker draw = [style, rules](Random& random) -> std::optional<Fleet> {
        if (style == FleetStyle::Uniform)
            return randomFleet(rules, random);
        for (int i = 0; i < kDrawsOfLongShips; ++i) {
            const auto draft = drawLongShips(rules, style, random);
            if (auto fleet = draft ? completeFleet(rules, *draft, random) : std::nullopt)
                return fleet;
        }
        return std::nullopt;
    };
    Random trial(Seed{}, "trial fleet");
    return draw(trial) ? draw : nullptr;
}

} // namespace gridfire::battleship
