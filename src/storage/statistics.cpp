#include "storage/statistics.h"

#include <algorithm>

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

void addToHeatMaps(Statistics& statistics, const GameSummary& game, BoardSize board)
{
    if (statistics.placing.empty())
        statistics.placing = statistics.shooting = Grid<int>(board);
    if (statistics.placing.size() != board)
        return;
    ++statistics.mappedGames;
    for (const battleship::Ship& ship : game.fleet) {
        for (const Cell cell : ship.cells())
            ++statistics.placing[cell];
    }
    for (int shot = 0; shot < std::min(game.length, openingShotsOn(board)); ++shot)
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
    for (const GameSummary& game : games) {
        if (!filter.matches(game))
            continue;
        statistics.trend.push_back({game.header.lastMove, game.length, game.verdict == Verdict::Won,
                                    game.surrendered, game.header.assisted});
        if (const auto* rules = std::get_if<battleship::Rules>(&game.rules))
            addToHeatMaps(statistics, game, rules->board);
    }
    std::ranges::reverse(statistics.trend);
    addResults(statistics);
    return statistics;
}

std::vector<GameSummary> gamesToLearnFrom(const std::vector<GameSummary>& games,
                                          const battleship::Rules& rules, int count)
{
    std::vector<GameSummary> latest;
    for (auto game = games.begin(); game != games.end() && std::ssize(latest) < count; ++game) {
        const auto* played = std::get_if<battleship::Rules>(&game->rules);
        if (played && played->board == rules.board && played->contact == rules.contact &&
            played->fleet == rules.fleet)
            latest.push_back(*game);
    }
    std::ranges::reverse(latest);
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
