#include "battleship/record/body.h"

namespace gridfire::storage {
namespace {

/// The answers to a legal move, from what the body holds of the fleet that it is aimed at.
battleship::Event answerMove(const BattleshipBody& body, const battleship::Battle& battle,
                             const battleship::Move& move)
{
    const battleship::Draft& ships = body.fleets[opponentOf(move.seat)];
    const std::vector<Cell>& hits = body.hitsAfloat[opponentOf(move.seat)];
    battleship::HitMap map = battle.hitMapOf(move.seat);
    battleship::Event event{move.seat};
    for (const Cell cell : move.targets) {
        battleship::Shot shot{cell};
        if (const auto slot = battleship::slotAt(ships, cell)) {
            shot = answerShot({*ships[*slot]}, map, cell);
            if (shot.wreck)
                shot.wreck->slot = *slot;
        } else if (std::ranges::find(hits, cell) != hits.end()) {
            shot.answer = battleship::Answer::Hit;
        }
        map.record(event.shots.emplace_back(shot));
    }
    return event;
}

} // namespace

battleship::Event makeMove(BattleshipBody& body, battleship::Battle& battle, const battleship::Move& move)
{
    battle.record(answerMove(body, battle, move));
    body.moves.push_back(move);
    return battle.events().back();
}

std::optional<battleship::Battle> battleOf(const BattleshipBody& body)
{
    if (!body.battleBegun)
        return std::nullopt;
    battleship::Battle battle(body.rules, body.starter);
    for (const battleship::Move& move : body.moves) {
        if (battle.check(move))
            break;
        battle.record(answerMove(body, battle, move));
    }
    return battle;
}

} // namespace gridfire::storage
