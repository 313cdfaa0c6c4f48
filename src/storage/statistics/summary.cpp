#include "storage/statistics/summary.h"

namespace gridfire::storage {
namespace {

Verdict verdictFor(Seat person, Seat winner)
{
    return winner == person ? Verdict::Won : Verdict::Lost;
}

void addPlay(GameSummary& summary, const BattleshipBody& body, Seat person)
{
    summary.rules = body.rules;
    const auto game = replay(body);
    if (!game)
        return;
    summary.fleet = game->setup().fleets[person];
    for (const battleship::Shot& shot : game->hitMapOf(person).shots())
        summary.shots.push_back(shot.cell);
    summary.length = static_cast<int>(summary.shots.size());
    if (const auto winner = game->winner()) {
        summary.verdict = verdictFor(person, *winner);
        summary.surrendered = !game->events().back().shot;
    }
}

void addPlay(GameSummary& summary, const WarBody& body, Seat person)
{
    summary.rules = body.setup.extras;
    const war::Game game = replay(body);
    summary.length = game.round();
    if (const auto outcome = game.outcome()) {
        summary.verdict = verdictFor(person, outcome->winner);
        summary.surrendered = outcome->ending == war::Ending::Surrender;
    }
}

} // namespace

std::optional<GameSummary> summarise(const Record& record)
{
    return std::visit(
        [&](const auto& body) -> std::optional<GameSummary> {
            const Seat person = viewingSeat(body.players);
            const auto level = body.players[opponentOf(person)];
            if (body.players[person] || !level)
                return std::nullopt;
            GameSummary summary{.header = record.header, .opponent = *level, .moves = record.moveCount()};
            addPlay(summary, body, person);
            return summary;
        },
        record.body);
}

} // namespace gridfire::storage
