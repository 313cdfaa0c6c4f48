#include "battleship/ai/learning.h"

#include "battleship/ai/style_odds.h"

#include <cmath>
#include <numeric>

namespace gridfire::battleship {
namespace {

/// Chance alone gives a surprise near 1, and seldom more than this.
constexpr double kSurpriseOfChance = 1.6;
constexpr double kMostTrust = 0.95;

/// How often a player used each cell, beside how often one with no habits would have.
class CellUsage {
public:
    explicit CellUsage(BoardSize board) : seen_(board), expected_(board), variance_(board) {}

    /// Takes in one game, in which a cell was `used` or not, and had this `chance` to be.
    void add(Cell cell, bool used, double chance)
    {
        seen_[cell] += used ? 1 : 0;
        expected_[cell] += chance;
        variance_[cell] += chance * (1 - chance);
    }

    /// A grid of Habits: seen over expected, shrunk towards neutral by the share of the difference that
    /// chance would explain. Empty if it would explain all.
    Grid<int> weights() const
    {
        const BoardSize board = seen_.size();
        const double chiSquare = sumOf(board.cells(), [this](Cell cell) {
            const double excess = seen_[cell] - expected_[cell];
            return variance_[cell] > 0 ? excess * excess / variance_[cell] : 0;
        });
        const double surprise = chiSquare / board.area();
        if (surprise <= kSurpriseOfChance)
            return {};
        const double trust = std::min(kMostTrust, 1 - 1 / surprise);
        Grid<int> grid(board, Habits::kNeutral);
        for (const Cell cell : board.cells()) {
            if (expected_[cell] == 0)
                continue;
            const double weight = Habits::kNeutral * (1 - trust + trust * seen_[cell] / expected_[cell]);
            grid[cell] =
                std::clamp(static_cast<int>(std::lround(weight)), Habits::kMinWeight, Habits::kMaxWeight);
        }
        return grid;
    }

private:
    Grid<double> seen_;
    Grid<double> expected_;
    Grid<double> variance_;
};

/// In percent. Favourites is the same as Anywhere until some cells stand out. A style that is far from
/// uniform shows within a few shots, so it needs only a small share; a large one would cost against everybody
/// else.
constexpr PerHaunt kStrangersHaunts{38, 48, 2, 3, 1, 2, 1, 1, 4};
constexpr double kStrangersGaps = 0.24;
/// The chances that a person does something unusual for one game, and takes up a new habit for good.
constexpr double kWhim = 0.06;
constexpr double kNewHabit = 0.02;

/// Which of some choices a person makes as a habit, going by the games seen so far.
template <std::size_t Choices>
class HabitOdds {
public:
    using Chances = std::array<double, Choices>;

    explicit HabitOdds(const Chances& stranger) : stranger_(normalised(stranger)), habit_(stranger_) {}

    /// Takes in how likely each choice makes one more game.
    void observe(const Chances& evidence)
    {
        const double onWhim = std::inner_product(evidence.begin(), evidence.end(), stranger_.begin(), 0.0);
        for (std::size_t i = 0; i < Choices; ++i)
            habit_[i] *= (1 - kWhim) * evidence[i] + kWhim * onWhim;
        habit_ = withStranger(normalised(habit_), kNewHabit);
    }

    Chances nextGame() const { return withStranger(habit_, kWhim); }

private:
    static Chances normalised(Chances chances)
    {
        const double sum = sumOf(chances, std::identity());
        for (double& chance : chances)
            chance /= sum;
        return chances;
    }

    Chances withStranger(Chances chances, double share) const
    {
        for (std::size_t i = 0; i < Choices; ++i)
            chances[i] += share * (stranger_[i] - chances[i]);
        return chances;
    }

    Chances stranger_;
    Chances habit_;
};

int shareOf(double chance)
{
    return std::clamp(static_cast<int>(std::lround(chance * StyleShares::kWhole)), 1,
                      StyleShares::kWhole - 1);
}

} // namespace

Habits learnHabits(const Rules& rules, std::span<const PastGame> games, OddsCache& cache,
                   const std::stop_token& stop)
{
    CellUsage ships(rules.board);
    CellUsage shots(rules.board);
    HabitOdds haunts(kStrangersHaunts);
    HabitOdds<2> gaps({1 - kStrangersGaps, kStrangersGaps});

    const auto legal = filtered(std::vector(games.begin(), games.end()),
                                [&](const PastGame& game) { return !checkFleet(rules, game.fleet); });
    const auto latest = std::span(legal).last(std::min<std::size_t>(legal.size(), kGamesRemembered));
    const auto styleOdds = latest.empty() ? std::nullopt : StyleOdds::under(rules, cache, stop);
    if (const auto odds = styleOdds ? computeOdds(HitMap(rules), cache, stop) : std::nullopt) {
        for (const PastGame& game : latest) {
            // Favourite cells earn their share like any haunt: by foretelling a game that they have not seen.
            haunts.observe(styleOdds->evidenceOf(game.fleet, ships.weights()));
            const Draft fleet = toDraft(game.fleet);
            gaps.observe({1, evidenceOfGaps(rules, fleet)});
            std::vector<Cell> early = game.shots;
            early.resize(std::min<std::size_t>(early.size(), earlyShotsOn(rules.board)));
            const double chanceOfEarly = static_cast<double>(early.size()) / rules.board.area();
            for (const Cell cell : rules.board.cells()) {
                ships.add(cell, slotAt(fleet, cell).has_value(), odds->chanceAt(cell));
                shots.add(cell, std::ranges::count(early, cell) > 0, chanceOfEarly);
            }
        }
    }
    StyleShares styles{.spaced = shareOf(gaps.nextGame().back())};
    std::ranges::transform(haunts.nextGame(), styles.haunts.begin(), shareOf);
    return {ships.weights(), shots.weights(), styles};
}

Noticed noticedIn(const Habits& habits)
{
    constexpr int kSure = 700;
    constexpr int kSureOfOutskirts = 850; // A stranger is already half expected there.
    Noticed noticed{.earlyShots = !habits.shots.empty()};
    if (!habits.styles)
        return noticed;
    const StyleShares& shares = *habits.styles;
    noticed.gaps = shares.spaced >= kSure;
    if (shares.of(Haunt::Outskirts) >= kSureOfOutskirts)
        noticed.haunt = Haunt::Outskirts;
    if (shares.of(Haunt::Rim) + shares.of(Haunt::Shore) >= kSure)
        noticed.haunt = Haunt::Rim;
    if (shares.of(Haunt::Favourites) >= kSure && !habits.ships.empty())
        noticed.haunt = Haunt::Favourites;
    for (const Haunt haunt : {Haunt::Inland, Haunt::Side, Haunt::Across, Haunt::Down}) {
        if (shares.of(haunt) >= kSure)
            noticed.haunt = haunt;
    }
    return noticed;
}

std::optional<Haunt> habitBehind(const Fleet& fleet, const Rules& rules, const Habits& habits,
                                 OddsCache& cache, const std::stop_token& stop)
{
    constexpr double kFarLikelier = 4;
    const Habits stranger = learnHabits(rules, {}, cache);
    const auto styles =
        habits.styles && habits != stranger ? StyleOdds::under(rules, cache, stop) : std::nullopt;
    if (!styles)
        return std::nullopt;
    const auto expectationOf = [&](const Habits& held) {
        PerHaunt weights = styles->evidenceOf(fleet, held.ships);
        std::ranges::transform(weights, held.styles->haunts, weights.begin(), std::multiplies{});
        return weights;
    };
    const PerHaunt learned = expectationOf(habits);
    const PerHaunt unlearned = expectationOf(stranger);
    const auto strongest = std::ranges::max_element(learned);
    if (strongest == learned.begin() || *strongest < kFarLikelier * sumOf(unlearned, std::identity()))
        return std::nullopt;
    return static_cast<Haunt>(strongest - learned.begin());
}

} // namespace gridfire::battleship
