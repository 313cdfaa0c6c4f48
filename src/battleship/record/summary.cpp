#include "battleship/record/summary.h"

#include "battleship/ai/review.h"
#include "record/text.h"
#include "storage/disk/files.h"

#include <QSettings>

#include <set>

namespace gridfire::storage {
namespace {

/// The places in GameSummary::details.
enum BattleDetail { OwnFleet, OwnShots };

bool showsHabits(const GameSummary& game)
{
    return game.kind() == kBattleship && game.finished() && game.againstComputer();
}

/// Those of `games` that show habits and are `wanted`, the oldest first. A retry has the seed and the fleet
/// of an earlier game, and is left out: it is no sign that the player likes to place ships there.
std::vector<const GameSummary*> firstTries(const std::vector<GameSummary>& games, const auto& wanted)
{
    std::vector<const GameSummary*> first;
    std::set<std::pair<Seed, QString>> seen;
    // NOLINTNEXTLINE(modernize-loop-convert): Clang 14 cannot compile the views of GCC 12.
    for (auto game = games.rbegin(); game != games.rend(); ++game) {
        if (showsHabits(*game) && wanted(*game) &&
            seen.emplace(game->header.seed, game->details[OwnFleet].toString()).second)
            first.push_back(&*game);
    }
    return first;
}

} // namespace

Ruleset rulesetOf(const battleship::Rules& rules)
{
    Ruleset ruleset{kBattleship,
                    {rules.board.width, rules.board.height, static_cast<int>(rules.contact),
                     static_cast<int>(rules.turn), rules.waterShots ? 1 : 0}};
    std::ranges::copy(rules.fleet, std::back_inserter(ruleset.numbers));
    return ruleset;
}

battleship::Rules battleshipRulesOf(const Ruleset& ruleset)
{
    const std::vector<int>& numbers = ruleset.numbers;
    return {.board = {numbers[0], numbers[1]},
            .fleet = {numbers.begin() + 5, numbers.end()},
            .contact = static_cast<battleship::Contact>(numbers[2]),
            .turn = static_cast<battleship::TurnRule>(numbers[3]),
            .waterShots = numbers[4] != 0};
}

void summariseBattle(const BattleshipBody& body, Seat person, GameSummary& summary)
{
    summary.rules = rulesetOf(body.rules);
    const auto game = battleOf(body);
    if (!game)
        return;
    const auto shotsOf = [&](Seat seat) { return static_cast<int>(game->hitMapOf(seat).shots().size()); };
    const auto winner = game->winner();
    if (winner) {
        summary.verdict = *winner == person ? Verdict::Won : Verdict::Lost;
        summary.cutShort = summary.surrendered = game->events().back().isSurrender();
    }
    if (summary.pair() != nullptr)
        summary.length = winner ? shotsOf(*winner) : std::max(shotsOf(Seat::First), shotsOf(Seat::Second));
    else
        summary.length = shotsOf(person);
    summary.personMoved = summary.length > 0 || winner;
    if (!summary.againstComputer())
        return;
    const auto fleetOf = [&](Seat seat) { return toQString(toText(toFleet(body.fleets[seat]).value())); };
    QByteArray shots;
    for (const battleship::Shot& shot : game->hitMapOf(person).shots())
        shots.append(static_cast<char>(shot.cell.x)).append(static_cast<char>(shot.cell.y));
    summary.secret = fleetOf(opponentOf(person));
    summary.details = {fleetOf(person), shots};
}

battleship::PastGame playIn(const GameSummary& battle)
{
    const auto fleet = battleship::parseFleet(battle.details[OwnFleet].toString().toStdString());
    const QByteArray bytes = battle.details[OwnShots].toByteArray();
    std::vector<Cell> shots;
    for (qsizetype at = 0; at + 1 < bytes.size(); at += 2)
        shots.push_back({bytes[at], bytes[at + 1]});
    return {fleet.value_or(battleship::Fleet()), shots};
}

std::optional<battleship::Haunt> habitUsedAgainst(const BattleshipBody& body, Seat seat,
                                                  battleship::OddsCache& cache, const std::stop_token& stop)
{
    const auto fleet = toFleet(body.fleets[seat]);
    return fleet ? habitBehind(*fleet, body.rules, body.habits, cache, stop) : std::nullopt;
}

HeatMaps heatMapsOf(const std::vector<GameSummary>& games, const Filter& filter)
{
    std::vector<BoardSize> boards;
    for (const GameSummary& game : games) {
        if (showsHabits(game) && filter.matches(game))
            boards.push_back(battleshipRulesOf(game.rules).board);
    }
    const auto board = commonest(boards);
    if (!board)
        return {};
    HeatMaps maps{0, Grid<int>(*board), Grid<int>(*board)};
    const auto onBoard = [&](const GameSummary& game) {
        return filter.matches(game) && battleshipRulesOf(game.rules).board == *board;
    };
    for (const GameSummary* game : firstTries(games, onBoard)) {
        const auto [fleet, shots] = playIn(*game);
        ++maps.games;
        for (const battleship::Ship& ship : fleet) {
            for (const Cell cell : ship.cells())
                ++maps.placing[cell];
        }
        for (int shot = 0; shot < std::min(game->length, battleship::earlyShotsOn(*board)); ++shot)
            ++maps.shooting[shots[shot]];
    }
    return maps;
}

std::vector<GameSummary> gamesToLearnFrom(const std::vector<GameSummary>& games,
                                          const battleship::Rules& rules, int count)
{
    const auto tries = firstTries(games, [&](const GameSummary& game) {
        const battleship::Rules played = battleshipRulesOf(game.rules);
        return played.board == rules.board && played.contact == rules.contact && played.fleet == rules.fleet;
    });
    const auto latest = std::span(tries).last(std::min<std::size_t>(count, tries.size()));
    return mapped(latest, [](const GameSummary* game) { return *game; });
}

std::optional<double> ratingOf(const GameSummary& battle, const QString& dataFolder,
                               battleship::OddsCache& cache, const std::stop_token& stop)
{
    // Another version may rate differently.
    QSettings known(dataFolder + "/ratings.ini", QSettings::IniFormat);
    const QString key = QString(GRIDFIRE_VERSION "/%1-%2")
                            .arg(battle.header.id.toString(QUuid::WithoutBraces))
                            .arg(battle.moves);
    if (const double kept = known.value(key).toDouble();
        kept > 0 && kept < 2 * battleship::kMaxBoardSide * battleship::kMaxBoardSide)
        return kept;
    const auto record = readRecord(battle.path);
    const auto game =
        record && record->kind() == kBattleship ? battleOf(record->body.as<BattleshipBody>()) : std::nullopt;
    if (!game || !canBeRated(game->hitMapOf(viewingSeat(record->seats))))
        return std::nullopt;
    const auto review = reviewShots(*game, viewingSeat(record->seats), cache, {}, stop);
    if (!review)
        return std::nullopt;
    known.setValue(key, review->expectedShots());
    return review->expectedShots();
}

std::vector<battleship::PastGame> pastGamesOf(const std::vector<GameSummary>& counted,
                                              const battleship::Rules& rules)
{
    return mapped(gamesToLearnFrom(counted, rules, battleship::kGamesRemembered), playIn);
}

} // namespace gridfire::storage
