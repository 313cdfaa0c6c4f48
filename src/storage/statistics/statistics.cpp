#include "storage/statistics/statistics.h"

#include "battleship/habits.h"

#include <algorithm>
#include <set>

namespace gridfire::storage {
namespace {

void addResults(Statistics& statistics)
{
    int fullWins = 0;
    double totalLength = 0;
    for (const TrendPoint& game : statistics.trend) {
        ++statistics.played;
        statistics.won += game.won ? 1 : 0;
        statistics.assisted += game.assisted ? 1 : 0;
        statistics.streak = game.won ? statistics.streak + 1 : 0;
        statistics.longestStreak = std::max(statistics.longestStreak, statistics.streak);
        if (!game.won || game.surrendered)
            continue;
        totalLength += game.length;
        statistics.meanLength = totalLength / ++fullWins;
        if (!game.assisted)
            statistics.bestLength = std::min(game.length, statistics.bestLength.value_or(game.length));
    }
}

using GameList = std::vector<const GameSummary*>;

/// Turns latest first into oldest first, and keeps only the first try of each game. A retry has the same seed
/// and fleet, and is no sign that the player likes to place ships there.
GameList firstTries(const GameList& games)
{
    GameList first;
    std::set<std::pair<Seed, std::string>> seen;
    std::copy_if(games.rbegin(), games.rend(), std::back_inserter(first), [&seen](const auto& game) {
        return seen.emplace(game->header.seed, toText(game->fleet)).second;
    });
    return first;
}

void addToHeatMaps(Statistics& statistics, const GameSummary& game)
{
    const BoardSize board = statistics.placing.size();
    ++statistics.mappedGames;
    for (const battleship::Ship& ship : game.fleet) {
        for (const Cell cell : ship.cells())
            ++statistics.placing[cell];
    }
    for (int shot = 0; shot < std::min(game.length, battleship::earlyShotsOn(board)); ++shot)
        ++statistics.shooting[game.shots[shot]];
}

} // namespace

bool Filter::matches(const GameSummary& game) const
{
    return game.kind() == kind && (!rules || game.rules == *rules) &&
           (!opponent || game.opponent == *opponent) && (withAssisted || !game.header.assisted);
}

Statistics tally(const std::vector<GameSummary>& games, const Filter& filter)
{
    Statistics statistics;
    GameList mapped;
    for (const GameSummary& game : games) {
        if (!filter.matches(game))
            continue;
        statistics.trend.push_back(
            {game.length, game.verdict == Verdict::Won, game.surrendered, game.header.assisted});
        const auto* rules = std::get_if<battleship::Rules>(&game.rules);
        if (rules && mapped.empty())
            statistics.placing = statistics.shooting = Grid<int>(rules->board);
        if (rules && rules->board == statistics.placing.size())
            mapped.push_back(&game);
    }
    for (const GameSummary* game : firstTries(mapped))
        addToHeatMaps(statistics, *game);
    std::ranges::reverse(statistics.trend);
    addResults(statistics);
    return statistics;
}

std::vector<GameSummary> gamesToLearnFrom(const std::vector<GameSummary>& games,
                                          const battleship::Rules& rules, int count)
{
    GameList alike;
    for (const GameSummary& game : games) {
        const auto* played = std::get_if<battleship::Rules>(&game.rules);
        if (played && played->board == rules.board && played->contact == rules.contact &&
            played->fleet == rules.fleet)
            alike.push_back(&game);
    }
    const GameList tries = firstTries(alike);
    std::vector<GameSummary> latest;
    for (auto game = tries.end() - std::min<std::ptrdiff_t>(count, std::ssize(tries)); game != tries.end();
         ++game)
        latest.push_back(**game);
    return latest;
}

std::vector<Ruleset> rulesetsOf(const std::vector<GameSummary>& games, GameKind kind)
{
    std::vector<Ruleset> rulesets;
    for (const GameSummary& game : games) {
        if (game.kind() == kind && std::ranges::find(rulesets, game.rules) == rulesets.end())
            rulesets.push_back(game.rules);
    }
    return rulesets;
}

} // namespace gridfire::storage
