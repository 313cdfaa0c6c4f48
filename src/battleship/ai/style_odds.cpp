#include "battleship/ai/style_odds.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

namespace gridfire::battleship {
namespace {

constexpr int kRounds = 12;

using PerLength = std::array<double, kMaxShipLength + 1>;

class Fitting {
public:
    Fitting(const LayoutProblem& problem, const Belief& belief, std::span<const double> weights)
        : problem_(problem), belief_(belief)
    {
        std::vector<int> hits;
        problem.hits.forEach([&](int bit) { hits.push_back(bit); });
        overHit_.resize(hits.size());
        unhurtScale_.fill(1);
        result_.chances.reserve(belief.size());
        for (std::size_t i = 0; i < belief.size(); ++i) {
            const auto& [berth, chance, wounded] = belief[i];
            result_.chances.push_back(chance * weights[i]);
            if (!wounded) {
                unhurt_[berth.length] += result_.chances[i];
                continue;
            }
            wounded_.push_back(i);
            const WideBits cells = berth.cells();
            for (std::size_t hit = 0; hit < hits.size(); ++hit) {
                if (cells.test(hits[hit]))
                    overHit_[hit].push_back(i);
            }
        }
    }

    void coverEachHitOnce()
    {
        for (const auto& berths : overHit_) {
            double cover = 0;
            for (const std::size_t i : berths)
                cover += result_.chances[i];
            for (const std::size_t i : berths)
                result_.chances[i] /= cover;
            result_.meanWeight *= cover;
        }
    }

    /// The unhurt berths are many and all scale alike, so only their sum is kept up.
    void giveEachLengthItsShips()
    {
        PerLength excess{};
        for (const std::size_t i : wounded_)
            excess[belief_[i].berth.length] += result_.chances[i];
        for (const auto& [length, ships] : problem_.fleet) {
            excess[length] = (excess[length] + unhurt_[length] * unhurtScale_[length]) / ships;
            unhurtScale_[length] /= excess[length];
            for (int ship = 0; ship < ships; ++ship)
                result_.meanWeight *= excess[length];
        }
        for (const std::size_t i : wounded_)
            result_.chances[i] /= excess[belief_[i].berth.length];
    }

    Reweighed finish()
    {
        for (std::size_t i = 0; i < belief_.size(); ++i) {
            if (!belief_[i].wounded)
                result_.chances[i] *= unhurtScale_[belief_[i].berth.length];
        }
        return std::move(result_);
    }

private:
    const LayoutProblem& problem_;
    const Belief& belief_;
    std::vector<std::size_t> wounded_;              ///< Indices into the belief.
    std::vector<std::vector<std::size_t>> overHit_; ///< Likewise, for each hit.
    PerLength unhurt_{};
    PerLength unhurtScale_{};
    Reweighed result_;
};

// The factors for a ship that is out of its haunt.
constexpr double kOffRim = 0.01;
constexpr double kOffSide = 0.003;
constexpr double kCrowdsSide = 0.05;
constexpr double kNotInland = 0.05;
constexpr double kTurned = 0.03;

constexpr int kSides = 4;
constexpr int kSideLines = 3;

// By cell, such that classic fleets cover the rim, the next ring and the corners as often as people's do.
constexpr double kOnRim = 1.15;
constexpr double kNextToRim = 1.08;
constexpr double kInCorner = 2;

double outskirtsLiking(const Ship& ship, BoardSize board)
{
    double liking = 1;
    for (int i = 0; i < ship.length; ++i) {
        const auto [x, y] = ship.origin + ship.step() * i;
        const int depthX = std::min(x, board.width - 1 - x);
        const int depthY = std::min(y, board.height - 1 - y);
        if (depthX + depthY == 0)
            liking *= kInCorner;
        else if (const int depth = std::min(depthX, depthY); depth <= 1)
            liking *= depth == 0 ? kOnRim : kNextToRim;
    }
    return liking;
}

/// `reach` is the ship's farthest line from the side, from 0.
double sideLiking(const Ship& ship, int side, int reach, Contact contact)
{
    if (reach >= kSideLines)
        return kOffSide;
    const bool along = (ship.orientation == Orientation::Vertical) == (side % 2 == 0);
    // Where ships lie apart, one on the middle line takes up the other two as well.
    const bool wastesRoom = along ? reach == 1 : ship.length < kSideLines;
    return contact == Contact::Apart && wastesRoom ? kCrowdsSide : 1;
}

/// The harmonic mean: one cell that the opponent shuns all but rules a berth out.
double favouritesLiking(const Ship& ship, const Grid<int>& favourites)
{
    double reluctance = 0;
    for (int i = 0; i < ship.length; ++i)
        reluctance += 1.0 / std::max(favourites[ship.origin + ship.step() * i], Habits::kMinWeight);
    return ship.length / reluctance;
}

/// Two ships dropped at random touch in about this many of their places towards each other.
double chanceOfTouching(const Rules& rules, int first, int second)
{
    constexpr double kAtMost = 0.5;
    return std::min(kAtMost, (2.0 * (rules.fleet[first] + rules.fleet[second]) + 4) / rules.board.area());
}

std::vector<Ship> shipsOf(const Belief& belief, const BoardProblem& position)
{
    std::vector<Ship> ships;
    ships.reserve(belief.size());
    for (const BerthChance& each : belief)
        ships.push_back(position.shipOf(each.berth));
    return ships;
}

std::vector<double> likingsFor(const std::vector<Ship>& ships, const Leaning& leaning, const Rules& rules,
                               const Grid<int>& favourites)
{
    std::vector<double> likings;
    likings.reserve(ships.size());
    for (const Ship& ship : ships)
        likings.push_back(likingFor(ship, leaning, rules, favourites));
    return likings;
}

/// For each berth, the factors of a style with gaps for the wrecks and the other ships' hits that it touches.
std::vector<double> gapFactors(const HitMap& map, const LayoutProblem& problem, const Belief& belief,
                               const std::vector<Ship>& ships)
{
    std::vector<double> factors(belief.size(), 1);
    for (std::size_t i = 0; i < belief.size(); ++i) {
        for (const auto& wreck : map.wrecks())
            factors[i] *= wreck && gapBetween(*wreck, ships[i]) == 1 ? kTouchDespiteGaps : 1;
        if (problem.hits.none())
            continue;
        const WideBits cells = belief[i].berth.cells();
        // Two wounded ships that touch share the factor.
        if (problem.around(cells).meets(problem.hits - cells))
            factors[i] *= belief[i].wounded ? std::sqrt(kTouchDespiteGaps) : kTouchDespiteGaps;
    }
    return factors;
}

} // namespace

Reweighed reweigh(const LayoutProblem& problem, const Belief& belief, std::span<const double> weights)
{
    Fitting fitting(problem, belief, weights);
    fitting.giveEachLengthItsShips();
    for (int round = 0; round < kRounds && problem.hits.any(); ++round) {
        fitting.coverEachHitOnce();
        fitting.giveEachLengthItsShips();
    }
    return fitting.finish();
}

std::vector<Leaning> allLeanings()
{
    std::vector<Leaning> leanings;
    for (const Haunt haunt : kHauntNames.values()) {
        const int sides = haunt == Haunt::Side ? kSides : 1;
        for (int side = 0; side < sides; ++side)
            leanings.push_back({haunt, side, 1.0 / sides});
    }
    return leanings;
}

double likingFor(const Ship& ship, const Leaning& leaning, const Rules& rules, const Grid<int>& favourites)
{
    const BoardSize board = rules.board;
    const Cell bow = ship.origin;
    const Cell stern = ship.last();
    const bool boat = ship.length == 1;
    // How far the ship reaches from each side.
    const std::array<int, kSides> reach{stern.x, stern.y, board.width - 1 - bow.x, board.height - 1 - bow.y};
    const bool inland = bow.x > 0 && bow.y > 0 && stern.x < board.width - 1 && stern.y < board.height - 1;
    const auto unless = [](bool suits, double factor) { return suits ? 1 : factor; };
    switch (leaning.haunt) {
    case Haunt::Anywhere: break;
    case Haunt::Outskirts: return outskirtsLiking(ship, board);
    case Haunt::Inland: return unless(inland, kNotInland);
    case Haunt::Rim: return unless(boat || std::ranges::min(reach) == 0, kOffRim);
    case Haunt::Shore: return unless(std::ranges::min(reach) == 0, kOffRim);
    case Haunt::Side: return boat ? 1 : sideLiking(ship, leaning.side, reach[leaning.side], rules.contact);
    case Haunt::Across: return unless(bow.y == stern.y, kTurned);
    case Haunt::Down: return unless(bow.x == stern.x, kTurned);
    case Haunt::Favourites: return favourites.size() == board ? favouritesLiking(ship, favourites) : 1;
    }
    return 1;
}

double evidenceOfGaps(const Rules& rules, const Draft& known)
{
    double evidence = 1;
    if (rules.contact == Contact::Apart)
        return evidence;
    for (int first = 0; first < rules.shipCount(); ++first) {
        for (int second = 0; second < first; ++second) {
            if (known[first] || known[second])
                evidence /= 1 - (1 - kTouchDespiteGaps) * chanceOfTouching(rules, first, second);
            if (known[first] && known[second] && gapBetween(*known[first], *known[second]) == 1)
                evidence *= kTouchDespiteGaps;
        }
    }
    return evidence;
}

std::optional<StyleOdds> StyleOdds::under(const Rules& rules, OddsCache& cache, const std::stop_token& stop)
{
    const BoardProblem empty{HitMap(rules)};
    const auto tally = cache.tally(empty.problem(), stop);
    if (!tally || tally->total == 0)
        return std::nullopt;
    return StyleOdds(rules, empty, *tally);
}

StyleOdds::StyleOdds(const Rules& rules, const BoardProblem& empty, const Tally& tally)
    : rules_(rules), empty_(empty.problem()), opening_(beliefFrom(empty_, tally)),
      ships_(shipsOf(opening_, empty))
{
}

double StyleOdds::evidenceOf(const Draft& known, const Leaning& leaning, const Grid<int>& favourites) const
{
    double weight = 1;
    for (const auto& ship : known)
        weight *= ship ? likingFor(*ship, leaning, rules_, favourites) : 1;
    return weight / reweigh(empty_, opening_, likingsFor(ships_, leaning, rules_, favourites)).meanWeight;
}

PerHaunt StyleOdds::evidenceOf(const Fleet& fleet, const Grid<int>& favourites) const
{
    PerHaunt evidence{};
    for (const Leaning& leaning : allLeanings())
        evidence[static_cast<std::size_t>(leaning.haunt)] +=
            leaning.part * evidenceOf(toDraft(fleet), leaning, favourites);
    return evidence;
}

Belief StyleOdds::expect(const HitMap& map, const BoardProblem& position, Belief uniform,
                         const Habits& habits) const
{
    const LayoutProblem& problem = position.problem();
    const std::vector<Ship> ships = shipsOf(uniform, position);
    std::vector<double> mixed(uniform.size());
    double total = 0;
    const auto mixIn = [&](double share, const std::vector<double>& weights) {
        const Reweighed style = reweigh(problem, uniform, weights);
        total += share * style.meanWeight;
        for (std::size_t i = 0; i < mixed.size(); ++i)
            mixed[i] += share * style.meanWeight * style.chances[i];
    };

    const StyleShares& shares = habits.styles.value();
    const auto gaps = problem.apart ? std::vector<double>() : gapFactors(map, problem, uniform, ships);
    const double oddsOnGaps =
        evidenceOfGaps(rules_, map.wrecks()) * shares.spaced / (StyleShares::kWhole - shares.spaced);
    for (const Leaning& leaning : allLeanings()) {
        const double share =
            shares.of(leaning.haunt) * leaning.part * evidenceOf(map.wrecks(), leaning, habits.ships);
        std::vector<double> weights = likingsFor(ships, leaning, rules_, habits.ships);
        mixIn(share, weights);
        if (problem.apart)
            continue;
        std::ranges::transform(weights, gaps, weights.begin(), std::multiplies{});
        mixIn(share * oddsOnGaps, weights);
    }
    for (std::size_t i = 0; i < mixed.size(); ++i)
        uniform[i].chance = mixed[i] / total;
    return uniform;
}

} // namespace gridfire::battleship
