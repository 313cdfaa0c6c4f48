#include "storage/statistics/statistics.h"

#include "storage/statistics/standings.h"

#include <algorithm>

namespace gridfire::storage {
namespace {

using GameList = std::vector<const GameSummary*>;

bool wonOutright(const GameSummary& game)
{
    return game.verdict == Verdict::Won && !game.cutShort;
}

void addResults(Statistics& statistics, const GameList& latestFirst)
{
    int measuredWins = 0;
    double totalLength = 0;
    for (const GameSummary* each : GameList(latestFirst.rbegin(), latestFirst.rend())) {
        const GameSummary& game = *each;
        const bool won = game.verdict == Verdict::Won;
        statistics.streak = won ? statistics.streak + 1 : 0;
        statistics.longestStreak = std::max(statistics.longestStreak, statistics.streak);
        ++(game.finished() ? statistics.played : statistics.left);
        if (!game.finished())
            continue;
        statistics.won += won ? 1 : 0;
        statistics.assisted += game.header.assisted ? 1 : 0;
        statistics.trend.push_back({won});
        if (!wonOutright(game) || game.rules != statistics.measuredRules)
            continue;
        statistics.trend.back().length = game.length;
        totalLength += game.length;
        statistics.meanLength = totalLength / ++measuredWins;
        if (!game.header.assisted)
            statistics.bestLength = std::min(game.length, statistics.bestLength.value_or(game.length));
    }
}

bool isAgainst(const GameSummary& game, const std::optional<Opponent>& opponent)
{
    if (!opponent)
        return game.againstComputer();
    if (const auto* pair = std::get_if<Pair>(&*opponent))
        return game.pair() != nullptr && samePeople(*pair, *game.pair());
    if (const auto* remote = std::get_if<Friend>(&*opponent))
        return game.remoteFriend() != nullptr && sameName(remote->name, game.remoteFriend()->name);
    return game.opponent == *opponent;
}

} // namespace

bool Filter::matches(const GameSummary& game) const
{
    return game.kind() == kind && (!rules || game.rules == *rules) && isAgainst(game, opponent) &&
           (withAssisted || !game.header.assisted);
}

Statistics tally(const std::vector<GameSummary>& games, const Filter& filter)
{
    GameList counted;
    std::vector<Ruleset> rulesOfWins;

    for (const GameSummary& game : games) {
        if (!filter.matches(game))
            continue;
        counted.push_back(&game);
        if (wonOutright(game))
            rulesOfWins.push_back(game.rules);
    }
    Statistics statistics{.measuredRules = commonest(rulesOfWins)};
    addResults(statistics, counted);
    return statistics;
}

std::vector<Ruleset> rulesetsOf(const std::vector<GameSummary>& games, GameKind kind)
{
    std::vector<Ruleset> rulesets;
    for (const GameSummary& game : games) {
        if (game.kind() == kind && game.againstComputer() &&
            std::ranges::find(rulesets, game.rules) == rulesets.end())
            rulesets.push_back(game.rules);
    }
    return rulesets;
}

} // namespace gridfire::storage
