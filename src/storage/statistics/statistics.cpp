#include "storage/statistics/statistics.h"

namespace gridfire::storage {
namespace {

bool wonOutright(const GameSummary& game)
{
    return game.verdict == Verdict::Won && !game.cutShort;
}

/// Two people are the same pair in either order.
bool isAgainst(const GameSummary& game, const Opponent& opponent)
{
    if (const Pair* pair = std::get_if<Pair>(&opponent); pair != nullptr && game.pair() != nullptr) {
        const auto& [first, second] = *game.pair();
        return (sameName(pair->first, first) && sameName(pair->second, second)) ||
               (sameName(pair->first, second) && sameName(pair->second, first));
    }
    if (const auto* remote = std::get_if<Friend>(&opponent))
        return game.remoteFriend() != nullptr && sameName(remote->name, game.remoteFriend()->name);
    return game.opponent == opponent;
}

/// Each Pair or Friend once, as they first occur.
template <class People>
std::vector<People> peopleIn(const std::vector<GameSummary>& games, GameKind kind)
{
    std::vector<People> found;
    for (const GameSummary& game : games) {
        const auto* people = std::get_if<People>(&game.opponent);
        const auto played = [&game](const People& known) { return isAgainst(game, known); };
        if (game.kind() == kind && people != nullptr && std::ranges::none_of(found, played))
            found.push_back(*people);
    }
    return found;
}

} // namespace

bool Filter::matches(const GameSummary& game) const
{
    return game.kind() == kind && (!rules || game.rules == *rules) &&
           (opponent ? isAgainst(game, *opponent) : game.againstComputer()) &&
           (withAssisted || !game.header.assisted);
}

Statistics tally(const std::vector<GameSummary>& games, const Filter& filter)
{
    std::vector<const GameSummary*> counted;
    std::vector<Ruleset> rulesOfWins;
    for (const GameSummary& game : games) {
        if (!filter.matches(game))
            continue;
        counted.push_back(&game);
        if (wonOutright(game))
            rulesOfWins.push_back(game.rules);
    }
    Statistics statistics{.measuredRules = commonest(rulesOfWins)};
    int measuredWins = 0;
    double totalLength = 0;
    std::ranges::reverse(counted);
    for (const GameSummary* game : counted) {
        const bool won = game->verdict == Verdict::Won;
        statistics.streak = won ? statistics.streak + 1 : 0;
        statistics.longestStreak = std::max(statistics.longestStreak, statistics.streak);
        ++(game->finished() ? statistics.played : statistics.left);
        if (!game->finished())
            continue;
        statistics.won += won ? 1 : 0;
        statistics.assisted += game->header.assisted ? 1 : 0;
        statistics.trend.push_back({won});
        if (!wonOutright(*game) || game->rules != statistics.measuredRules)
            continue;
        statistics.trend.back().length = game->length;
        totalLength += game->length;
        statistics.meanLength = totalLength / ++measuredWins;
        if (!game->header.assisted)
            statistics.bestLength = std::min(game->length, statistics.bestLength.value_or(game->length));
    }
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

bool sameName(const QString& one, const QString& other)
{
    const auto plain = [](const QString& name) {
        return name.simplified().normalized(QString::NormalizationForm_C);
    };
    return plain(one).compare(plain(other), Qt::CaseInsensitive) == 0;
}

Standings Standings::before(const GameSummary& game) const
{
    // What it was when left unfinished is no game of its own, but an earlier ending is.
    Standings earlier = *this;
    std::erase_if(earlier.games_, [&](const GameSummary& each) {
        return each.header.id == game.header.id &&
               (!each.finished() || (each.moves == game.moves && each.verdict == game.verdict));
    });
    return earlier;
}

Standings Standings::after(const GameSummary& game) const
{
    Standings later = before(game);
    if (!game.scenario)
        later.games_.insert(later.games_.begin(), game);
    return later;
}

Score Standings::score(GameKind kind, const Opponent& opponent) const
{
    const Filter filter{.kind = kind, .opponent = opponent};
    const Pair* asked = std::get_if<Pair>(&opponent);
    Score score;
    for (const GameSummary& game : games_) {
        if (!filter.matches(game))
            continue;
        const bool seatsSwapped = asked != nullptr && !sameName(game.pair()->first, asked->first);
        if (!game.finished())
            ++score.left;
        else
            ++((game.verdict == Verdict::Won) != seatsSwapped ? score.won : score.lost);
    }
    return score;
}

bool Standings::hasBeaten(const Opponent& level) const
{
    return std::ranges::any_of(games_, [&](const GameSummary& game) {
        return game.opponent == level && game.verdict == Verdict::Won && !game.header.assisted;
    });
}

std::optional<int> Standings::personalBest(const Ruleset& rules) const
{
    return tally(games_, {.kind = rules.kind, .rules = rules}).bestLength;
}

int Standings::streak(GameKind kind) const
{
    return tally(games_, {.kind = kind}).streak;
}

Score Standings::series() const
{
    constexpr qint64 kLongestBreakSeconds = 3600;
    if (games_.empty())
        return {};
    const GameSummary& latest = games_.front();
    const Filter rematch{.kind = latest.kind(), .rules = latest.rules, .opponent = latest.opponent};
    std::vector<GameSummary> run;
    for (const GameSummary& game : games_) {
        // Both friends must arrive at the same score, whatever else either has played meanwhile.
        if (game.kind() != latest.kind() || (latest.remoteFriend() != nullptr && !rematch.matches(game)))
            continue;
        const bool afterBreak =
            !run.empty() && game.header.lastMove.secsTo(run.back().header.started) > kLongestBreakSeconds;
        if (afterBreak || !rematch.matches(game))
            break;
        run.push_back(game);
    }
    return Standings(std::move(run)).score(latest.kind(), latest.opponent);
}

std::vector<Pair> Standings::pairs(GameKind kind) const
{
    return peopleIn<Pair>(games_, kind);
}

std::vector<Friend> Standings::friends(GameKind kind) const
{
    return peopleIn<Friend>(games_, kind);
}

} // namespace gridfire::storage
