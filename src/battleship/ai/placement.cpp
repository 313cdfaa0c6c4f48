#include "battleship/ai/placement.h"

#include "battleship/ai/board_problem.h"
#include "battleship/ai/layouts/finding.h"

namespace gridfire::battleship {
namespace {

constexpr int kRimTickets = 3;
constexpr int kShortestRimTickets = 6;
/// Ships that touch give each other away, but a fleet that never did could be told by that.
constexpr int kPercentWithGaps = 70;
constexpr int kDrawsForMiddle = 50;
constexpr int kPackingsCompared = 100;
constexpr int kHideoutsCompared = 8;
constexpr int kStirsAfterPacking = 500;

bool liesAlongRim(const LayoutProblem& problem, const Berth& berth)
{
    const int x = berth.start % problem.stride();
    const int y = berth.start / problem.stride();
    const bool onSide = x == 0 || x == problem.width - 1;
    const bool onEnd = y == 0 || y == problem.height - 1;
    if (berth.length == 1)
        return onSide || onEnd;
    return berth.step == 1 ? onEnd : onSide;
}

bool liesInMiddle(const LayoutProblem& problem, const Berth& berth)
{
    const int margin = std::min(problem.width, problem.height) / 4 + (berth.length == 1 ? 1 : 0);
    const auto inside = [&](int bit) {
        const int x = bit % problem.stride();
        const int y = bit / problem.stride();
        return std::min({x, y, problem.width - 1 - x, problem.height - 1 - y}) >= margin;
    };
    return inside(berth.start) && inside(berth.bit(berth.length - 1));
}

/// Fewer berths cover the rim, so most hunters come to it last.
BlindDraw drawFavouringRim(const LayoutProblem& problem, int shortestTickets = kRimTickets)
{
    return BlindDraw(problem, [&](const Berth& berth) {
        if (!liesAlongRim(problem, berth))
            return 1;
        return berth.length == problem.fleet.back().length ? shortestTickets : kRimTickets;
    });
}

/// A game lasts until the last ship is found, so one of the shorter ships waits in the middle for a hunter
/// who starts on the rim. With fewer than three to choose from, that would give it away.
std::optional<Layout> drawWithOneInMiddle(const LayoutProblem& problem, BlindDraw draws, Random& random)
{
    const std::vector<int> lengths = problem.lengths();
    const auto isShort = [&](int length) { return length <= lengths[lengths.size() / 2]; };
    const auto waits = [&](const Berth& berth) {
        return isShort(berth.length) && liesInMiddle(problem, berth);
    };
    std::optional<Layout> first = draws.draw(random);
    if (std::ranges::count_if(lengths, isShort) < 3)
        return first;
    std::optional<Layout> layout = first;
    for (int i = 0; i < kDrawsForMiddle && layout; ++i, layout = draws.draw(random)) {
        if (std::ranges::any_of(*layout, waits))
            return layout;
    }
    return first;
}

std::optional<Layout> scatter(const LayoutProblem& problem, Random& random)
{
    const auto draw = [&](const LayoutProblem& by) {
        return drawWithOneInMiddle(by, drawFavouringRim(by, kShortestRimTickets), random);
    };
    LayoutProblem spaced = problem;
    spaced.apart = true;
    const auto withGaps =
        !problem.apart && random.below(100) < kPercentWithGaps ? draw(spaced) : std::nullopt;
    return withGaps ? withGaps : draw(problem);
}

/// The best of several draws, or of as many as succeed.
std::optional<Layout> cheapestOf(int draws, const auto& draw, const auto& costOf)
{
    std::optional<Layout> best;
    double lowest = 0;
    for (int i = 0; i < draws; ++i) {
        std::optional<Layout> layout = draw();
        if (!layout)
            break;
        if (const double cost = costOf(*layout); !best || cost < lowest) {
            best = std::move(layout);
            lowest = cost;
        }
    }
    return best;
}

/// Perelman's idea: the shortest ships take longest to find, so the others huddle together and along the rim,
/// where sinking them reveals least, and leave the shortest the widest sea.
std::optional<Layout> leaveWidestSea(const LayoutProblem& problem, Random& random)
{
    LayoutProblem longShips = problem;
    longShips.fleet.pop_back();
    const auto seaLeftBy = [&](const Layout& layout) {
        return problem.water - problem.claim(cellsOf(layout));
    };
    BlindDraw huddles = drawFavouringRim(longShips);
    std::optional<Layout> layout = cheapestOf(
        kPackingsCompared, [&] { return huddles.draw(random); },
        [&](const Layout& huddle) { return -seaLeftBy(huddle).count(); });
    if (!layout)
        return std::nullopt;

    LayoutProblem shortShips = problem;
    shortShips.fleet = {problem.fleet.back()};
    shortShips.water = seaLeftBy(*layout);
    const std::optional<Layout> rest = drawWithOneInMiddle(shortShips, BlindDraw(shortShips), random);
    if (!rest)
        return std::nullopt;
    layout->insert(layout->end(), rest->begin(), rest->end());
    return layout;
}

/// A ship is found by the first shot on any of its cells, and a game lasts until the shortest are found.
double exposureOf(const Layout& layout, const BitWeights& danger)
{
    double exposure = 0;
    for (const Berth& berth : layout) {
        for (int i = 0; i < berth.length; ++i)
            exposure += danger[berth.bit(i)] / (berth.length * berth.length);
    }
    return exposure;
}

Fleet fillDock(const Rules& rules, Draft draft, const BoardProblem& position, const Layout& layout)
{
    for (const Berth& berth : layout)
        draft[freeSlotFor(berth.length, rules, draft).value()] = position.shipOf(berth);
    return toFleet(draft).value();
}

} // namespace

Fit checkFit(const Rules& rules)
{
    return checkFit(rules, Draft(rules.fleet.size()));
}

Fit checkFit(const Rules& rules, const Draft& draft)
{
    return checkDraft(rules, draft) ? Fit::CannotFit : pack(BoardProblem(rules, draft).problem()).fit;
}

std::optional<Fleet> completeFleet(const Rules& rules, const Draft& draft, Random& random)
{
    if (checkDraft(rules, draft))
        return std::nullopt;
    const BoardProblem position(rules, draft);
    const LayoutProblem& problem = position.problem();
    Packing proof = pack(problem);
    if (proof.fit != Fit::Fits)
        return std::nullopt;
    if (const auto uniform = BlindDraw(problem).draw(random))
        return fillDock(rules, draft, position, *uniform);
    Packing another = pack(problem, random);
    Layout& layout = another.fit == Fit::Fits ? another.layout : proof.layout;
    stir(problem, layout, kStirsAfterPacking, random);
    return fillDock(rules, draft, position, layout);
}

std::optional<Fleet> randomFleet(const Rules& rules, Random& random)
{
    return completeFleet(rules, Draft(rules.fleet.size()), random);
}

std::optional<Fleet> placeFleet(Level level, const Rules& rules, Seed seed, const Habits& habits)
{
    Random random(seed, "fleet");
    if (level != Level::Admiral)
        return randomFleet(rules, random);
    const Draft dock(rules.fleet.size());
    const BoardProblem position(rules, dock);
    const LayoutProblem& problem = position.problem();
    // A layout that is slow to find, from a mix too wide to learn. Nothing if the board is too crowded to be
    // choosy.
    const auto hide = [&] {
        return problem.apart && problem.fleet.size() > 1 ? leaveWidestSea(problem, random)
                                                         : scatter(problem, random);
    };
    const BitWeights danger = position.weightsOf(habits.shots);
    const auto exposure = [&](const Layout& each) { return exposureOf(each, danger); };
    const auto layout = danger.empty() ? hide() : cheapestOf(kHideoutsCompared, hide, exposure);
    return layout ? fillDock(rules, dock, position, *layout) : randomFleet(rules, random);
}

} // namespace gridfire::battleship
