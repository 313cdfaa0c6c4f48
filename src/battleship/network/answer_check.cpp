#include "battleship/network/answer_check.h"

#include "battleship/ai/odds.h"
#include "battleship/network/messages.h"
#include "battleship/record/move_text.h"
#include "common/notation.h"
#include "record/text.h"

#include <algorithm>

namespace gridfire::control {
namespace {

std::optional<int> freeSlotFor(const battleship::Ship& ship, const battleship::Rules& rules,
                               const battleship::Draft& taken)
{
    for (int slot = 0; slot < rules.shipCount(); ++slot) {
        if (!taken[slot] && rules.fleet[slot] == ship.length)
            return slot;
    }
    return std::nullopt;
}

bool isPossible(const battleship::HitMap& map, const battleship::Shot& shot)
{
    // Either can come about within a volley.
    if (map.allSunk() || !map.isOpen(shot.cell))
        return shot == battleship::Shot{shot.cell};
    if (shot.wreck && (shot.wreck->slot < 0 || shot.wreck->slot >= map.rules().shipCount()))
        return false;
    return checkAnswer(map, shot) != battleship::Fit::CannotFit;
}

std::string answerAlone(const battleship::Shot& shot)
{
    return std::string(storage::kAnswerNames[shot.answer]) +
           (shot.wreck ? ' ' + toText(shot.wreck->ship) : "");
}

} // namespace

Result<std::vector<battleship::Shot>, battleship::Shot> possibleAnswers(battleship::HitMap map,
                                                                        std::vector<battleship::Shot> shots)
{
    for (battleship::Shot& shot : shots) {
        if (shot.wreck && shot.wreck->slot == net::kAnySlot)
            shot.wreck->slot =
                freeSlotFor(shot.wreck->ship, map.rules(), map.wrecks()).value_or(net::kAnySlot);
        if (!isPossible(map, shot))
            return shot;
        map.record(shot);
    }
    return shots;
}

std::optional<battleship::Fleet> fleetAround(const battleship::HitMap& map,
                                             const std::vector<battleship::Ship>& ships)
{
    battleship::Draft draft = map.wrecks();
    for (const battleship::Ship& ship : ships) {
        if (battleship::slotAt(map.wrecks(), ship.origin))
            continue;
        const auto slot = freeSlotFor(ship, map.rules(), draft);
        if (!slot)
            return std::nullopt;
        draft[*slot] = ship;
    }
    return checkDraft(map.rules(), draft) ? std::nullopt : battleship::toFleet(draft);
}

std::optional<storage::FairPlay> findFalseAnswer(const battleship::Battle& battle, Seat shooter,
                                                 const battleship::Fleet& fleet)
{
    battleship::HitMap map(battle.hitMapOf(shooter).rules());
    int move = 0;
    for (const battleship::Event& event : battle.events()) {
        ++move;
        if (event.seat != shooter)
            continue;
        for (const battleship::Shot& shot : event.shots) {
            const battleship::Shot truth = answerShot(fleet, map, shot.cell);
            if (truth != shot)
                return storage::FairPlay{storage::Finding::FalseAnswer, move,
                                         storage::toQString(answerText(shot)),
                                         storage::toQString(answerAlone(truth))};
            map.record(shot);
        }
    }
    return std::nullopt;
}

std::string answerText(const battleship::Shot& shot)
{
    return toText(shot.cell) + ' ' + answerAlone(shot);
}

} // namespace gridfire::control
