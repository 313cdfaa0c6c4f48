#include "storage/statistics/statistics.h"

#include "battleship/rules/habits.h"
#include "storage/statistics/standings.h"

#include <algorithm>
#include <set>

namespace gridfire::storage {
namespace {

using GameList = std::vector<const GameSummary*>;

/// After a person's surrender, the length says nothing about skill. The computer gives up only a lost war.
bool wonOutright(const GameSummary& game)
{
    return game.verdict == Verdict::Won &&
           (!game.surrendered || (game.kind() == GameKind::War && game.againstComputer()));
}

/// The value that occurs most often; of equals, the one that comes first.
template <class T>
std::optional<T> commonest(const std::vector<T>& values)
{
    std::vector<std::pair<T, int>> counts;
    for (const T& value : values) {
        const auto known = std::ranges::find(counts, value, &std::pair<T, int>::first);
        ++(known != counts.end() ? *known : counts.emplace_back(value, 0)).second;
    }
    const auto most = std::ranges::max_element(counts, {}, &std::pair<T, int>::second);
    return most != counts.end() ? std::optional(most->first) : std::nullopt;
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

/// Null unless the game is a battle that can show the person's habits.
const battleship::Rules* rulesOfWholeBattle(const GameSummary& game)
{
    return game.finished() && game.againstComputer() ? std::get_if<battleship::Rules>(&game.rules) : nullptr;
}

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
    std::vector<BoardSize> boards;
    for (const GameSummary& game : games) {
        if (!filter.matches(game))
            continue;
        counted.push_back(&game);
        if (wonOutright(game))
            rulesOfWins.push_back(game.rules);
        if (const auto* rules = rulesOfWholeBattle(game))
            boards.push_back(rules->board);
    }
    Statistics statistics{.measuredRules = commonest(rulesOfWins)};
    addResults(statistics, counted);
    if (const auto board = commonest(boards)) {
        statistics.placing = statistics.shooting = Grid<int>(*board);
        std::erase_if(counted, [&](const GameSummary* game) {
            const auto* rules = rulesOfWholeBattle(*game);
            return rules == nullptr || rules->board != *board;
        });
        for (const GameSummary* game : firstTries(counted))
            addToHeatMaps(statistics, *game);
    }
    return statistics;
}

std::vector<GameSummary> gamesToLearnFrom(const std::vector<GameSummary>& games,
                                          const battleship::Rules& rules, int count)
{
    GameList alike;
    for (const GameSummary& game : games) {
        const auto* played = rulesOfWholeBattle(game);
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
        if (game.kind() == kind && game.againstComputer() &&
            std::ranges::find(rulesets, game.rules) == rulesets.end())
            rulesets.push_back(game.rules);
    }
    return rulesets;
}

} // namespace gridfire::storage
