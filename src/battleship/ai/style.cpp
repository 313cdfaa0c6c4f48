#include "battleship/ai/style.h"

#include <algorithm>
#include <array>

namespace gridfire::battleship {
namespace {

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

} // namespace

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

} // namespace gridfire::battleship
