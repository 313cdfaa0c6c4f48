#include "battleship/ai/layouts/ship_by_ship.h"

#include "battleship/ai/layouts/overlaps.h"
#include "battleship/ai/layouts/vector_width.h"

namespace gridfire::battleship {
namespace {

// Ships are told apart while counting. With no more than this many, and within the budget, that
// count stays far below 2^64.
constexpr int kMostShipsTried = 8;

// Work, by the number of ships left to OverlapCounter. A unit is about 20 ns.
constexpr std::array<std::int64_t, 4> kLeafCost{1, 8, 20, 50};
constexpr std::int64_t kShipByShipBudget = 6'000'000;

class ShipByShip {
public:
    ShipByShip(const LayoutProblem& problem, const std::stop_token& stop)
        : problem_(problem), stop_(stop), hits_(problem.hits), inHand_(problem.fleet),
          shipsInHand_(static_cast<std::size_t>(problem.shipCount())), overlaps_(problem.stride()),
          uses_(problem.fleet.size())
    {
    }

    std::optional<Tally> count()
    {
        const std::uint64_t total = countIn(NarrowBits(problem_.water), 1);
        if (gaveUp())
            return std::nullopt;
        std::uint64_t orders = 1;
        for (const ShipGroup& group : problem_.fleet)
            for (int ship = 1; ship <= group.ships; ++ship)
                orders *= static_cast<std::uint64_t>(ship);
        Tally tally{total / orders, {}};
        std::size_t group = 0;
        for (const Berth& berth : problem_.berths()) {
            while (problem_.fleet[group].length != berth.length)
                ++group;
            tally.berths.push_back({berth, usesOf(group, berth) / orders});
        }
        return tally;
    }

private:
    using Uses = std::array<std::array<std::uint64_t, OverlapCounter::kLanes>, 2>;

    bool gaveUp() const { return work_ > kShipByShipBudget; }

    std::uint64_t& usesOf(std::size_t group, const Berth& berth)
    {
        return uses_[group][berth.step == 1 ? 0 : 1][static_cast<std::size_t>(berth.start)];
    }

    /// Counts the layouts in `water` of the ships in hand, each `weight` times.
    std::uint64_t countIn(const NarrowBits& water, std::uint32_t weight)
    {
        if (stop_.stop_requested())
            work_ = kShipByShipBudget + 1;
        if (gaveUp())
            return 0;
        ++work_;
        if (water.meets(hits_))
            return coverHit((water & hits_).first(), water, weight);
        if (shipsInHand_ > OverlapCounter::kMostShips)
            return placeLongest(water, weight);
        return shipsInHand_ == 0 ? weight : countLastShips(water, weight);
    }

    std::uint64_t coverHit(int hit, const NarrowBits& water, std::uint32_t weight)
    {
        std::uint64_t layouts = 0;
        for (std::size_t group = 0; group < inHand_.size(); ++group) {
            const auto [length, ships] = inHand_[group];
            if (ships == 0)
                continue;
            const std::uint32_t anyOfThem = weight * static_cast<std::uint32_t>(ships);
            forEachBerthOver(hit, water, length, problem_.stride(),
                             [&](const Berth& berth) { layouts += place(group, berth, water, anyOfThem); });
        }
        return layouts;
    }

    std::uint64_t placeLongest(const NarrowBits& water, std::uint32_t weight)
    {
        std::size_t group = 0;
        while (inHand_[group].ships == 0)
            ++group;
        const int length = inHand_[group].length;
        std::uint64_t layouts = 0;
        for (const int step : {1, problem_.stride()}) {
            const NarrowBits starts = startsWithin(water, length, step);
            int startsLeft = starts.count();
            starts.forEach([&](int start) {
                const std::int64_t before = work_;
                layouts += place(group, {start, step, length}, water, weight);
                // Give up as soon as it is plain that the budget will not last.
                if (const std::int64_t forecast = work_ + (work_ - before) * --startsLeft;
                    forecast > kShipByShipBudget)
                    work_ = forecast;
            });
        }
        return layouts;
    }

    std::uint64_t place(std::size_t group, const Berth& berth, const NarrowBits& water, std::uint32_t weight)
    {
        const auto cells = berth.cells<NarrowBits>();
        if (hits_.contains(cells))
            return 0;
        --inHand_[group].ships;
        --shipsInHand_;
        const std::uint64_t layouts = countIn(water - cells, weight);
        ++shipsInHand_;
        ++inHand_[group].ships;
        usesOf(group, berth) += layouts;
        return layouts;
    }

    std::uint64_t countLastShips(const NarrowBits& water, std::uint32_t weight)
    {
        OverlapCounter::PerShip<int> lengths{};
        OverlapCounter::PerShip<std::size_t> groups{};
        std::size_t ships = 0;
        for (std::size_t group = 0; group < inHand_.size(); ++group) {
            for (int i = 0; i < inHand_[group].ships; ++i) {
                lengths[ships] = inHand_[group].length;
                groups[ships++] = group;
            }
        }
        work_ += kLeafCost[ships];
        const std::uint64_t layouts = overlaps_.count(water, lengths, ships);
        runVectorised([&] {
            for (std::size_t ship = 0; ship < ships; ++ship)
                addUses(overlaps_.layoutsOf(ship), weight, uses_[groups[ship]]);
        });
        return layouts * weight;
    }

    /// A weight is at most 8!, so that its product with a lane fits in 32 bits.
    static void addUses(const OverlapCounter::PerBerth& layouts, std::uint32_t weight, Uses& uses)
    {
        for (std::size_t direction = 0; direction < uses.size(); ++direction)
            for (std::size_t i = 0; i < OverlapCounter::kLanes; ++i)
                uses[direction][i] += std::uint32_t{layouts[direction][i] * weight};
    }

    const LayoutProblem& problem_;
    const std::stop_token& stop_;
    NarrowBits hits_;
    std::vector<ShipGroup> inHand_;
    std::size_t shipsInHand_;
    OverlapCounter overlaps_;
    std::vector<Uses> uses_;
    std::int64_t work_ = 0;
};

} // namespace

std::optional<Tally> countShipByShip(const LayoutProblem& problem, const std::stop_token& stop)
{
    if (problem.apart || !problem.isNarrow() || problem.shipCount() > kMostShipsTried)
        return std::nullopt;
    return ShipByShip(problem, stop).count();
}

} // namespace gridfire::battleship
