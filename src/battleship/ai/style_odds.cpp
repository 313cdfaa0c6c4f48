#include "battleship/ai/style_odds.h"

#include <cmath>

namespace gridfire::battleship {

/// A haunt made definite.
struct Leaning {
    Haunt haunt = Haunt::Anywhere;
    int side = 0;    ///< For Haunt::Side: left, top, right or bottom.
    double part = 1; ///< Of the haunt's share.
};

namespace {

constexpr std::array kLeanings{
    Leaning{Haunt::Anywhere},      Leaning{Haunt::Outskirts},     Leaning{Haunt::Inland},
    Leaning{Haunt::Rim},           Leaning{Haunt::Shore},         Leaning{Haunt::Side, 0, 0.25},
    Leaning{Haunt::Side, 1, 0.25}, Leaning{Haunt::Side, 2, 0.25}, Leaning{Haunt::Side, 3, 0.25},
    Leaning{Haunt::Across},        Leaning{Haunt::Down},          Leaning{Haunt::Favourites}};

/// The factor for two ships that touch, at a corner too, in a style that keeps gaps.
constexpr double kTouchDespiteGaps = 0.04;

// The factors for a ship that is out of its haunt.
constexpr double kOffRim = 0.01;
constexpr double kOffSide = 0.003;
constexpr double kCrowdsSide = 0.05;
constexpr double kNotInland = 0.05;
constexpr double kTurned = 0.03;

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

/// The factor for a ship's berth. `favourites` is Habits::ships.
double likingFor(const Ship& ship, const Leaning& leaning, const Rules& rules, const Grid<int>& favourites)
{
    const BoardSize board = rules.board;
    const Cell bow = ship.origin;
    const Cell stern = ship.last();
    const bool boat = ship.length == 1;
    // How far the ship reaches from each side.
    const std::array reach{stern.x, stern.y, board.width - 1 - bow.x, board.height - 1 - bow.y};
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

std::vector<Ship> shipsOf(const Belief& belief, const BoardProblem& position)
{
    return mapped(belief, [&](const BerthChance& each) { return position.shipOf(each.berth); });
}

std::vector<double> likingsFor(const std::vector<Ship>& ships, const Leaning& leaning, const Rules& rules,
                               const Grid<int>& favourites)
{
    return mapped(ships, [&](const Ship& ship) { return likingFor(ship, leaning, rules, favourites); });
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
    constexpr int kRounds = 12;
    Reweighed result{std::vector<double>(belief.size())};
    std::vector<double>& chances = result.chances;
    // Indices into the belief: of the wounded berths, and of those over each hit.
    std::vector<std::size_t> wounded;
    std::map<int, std::vector<std::size_t>> overHit;
    // The unhurt berths are many and all scale alike, so only their sum is kept up.
    PerLength unhurt{};
    PerLength unhurtScale;
    unhurtScale.fill(1);
    for (std::size_t i = 0; i < belief.size(); ++i) {
        chances[i] = belief[i].chance * weights[i];
        if (belief[i].wounded) {
            wounded.push_back(i);
            (belief[i].berth.cells() & problem.hits).forEach([&](int hit) { overHit[hit].push_back(i); });
        } else {
            unhurt[belief[i].berth.length] += chances[i];
        }
    }

    const auto giveEachLengthItsShips = [&] {
        PerLength excess{};
        for (const std::size_t i : wounded)
            excess[belief[i].berth.length] += chances[i];
        for (const ShipGroup& group : problem.fleet) {
            const int length = group.length;
            excess[length] = (excess[length] + unhurt[length] * unhurtScale[length]) / group.ships;
            unhurtScale[length] /= excess[length];
            for (int ship = 0; ship < group.ships; ++ship)
                result.meanWeight *= excess[length];
        }
        for (const std::size_t i : wounded)
            chances[i] /= excess[belief[i].berth.length];
    };
    giveEachLengthItsShips();
    for (int round = 0; round < kRounds && problem.hits.any(); ++round) {
        for (const auto& [hit, berths] : overHit) {
            const double cover = sumOf(berths, [&](std::size_t i) { return chances[i]; });
            for (const std::size_t i : berths)
                chances[i] /= cover;
            result.meanWeight *= cover;
        }
        giveEachLengthItsShips();
    }
    for (std::size_t i = 0; i < belief.size(); ++i)
        chances[i] *= belief[i].wounded ? 1 : unhurtScale[belief[i].berth.length];
    return result;
}

double evidenceOfGaps(const Rules& rules, const Draft& known)
{
    constexpr double kMostTouching = 0.5;
    double evidence = 1;
    if (rules.contact == Contact::Apart)
        return evidence;
    for (int first = 0; first < rules.shipCount(); ++first) {
        for (int second = 0; second < first; ++second) {
            // Two ships dropped at random touch in about this many of their places towards each other.
            const double places = 2.0 * (rules.fleet[first] + rules.fleet[second]) + 4;
            if (known[first] || known[second])
                evidence /=
                    1 - (1 - kTouchDespiteGaps) * std::min(kMostTouching, places / rules.board.area());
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
    for (const Leaning& leaning : kLeanings)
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
    for (const Leaning& leaning : kLeanings) {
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
