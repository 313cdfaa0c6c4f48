#include "battleship/play/battleship_match.h"

#include "battleship/ai/shooter.h"

namespace gridfire::control {

BattleshipMatch::BattleshipMatch(const storage::Record& record)
    : Match(record), body_(bodyAs<storage::BattleshipBody>()), battle_(storage::battleOf(body_)),
      beganEmpty_(
          std::ranges::all_of(kSeats, [this](Seat seat) { return battleship::isEmpty(body_.fleets[seat]); }))
{
    for (const Seat seat : kSeats)
        views_[seat] = std::make_unique<BattleshipSeatView>(*this, seat);
    // A record may have been saved between the last confirmation and the start of the battle.
    beginIfReady();
}

bool BattleshipMatch::ready(Seat seat) const
{
    const bool whole = battleship::toFleet(body_.fleets[seat]).has_value();
    return battle_ || (isComputer(seats()[seat]) ? whole : body_.ready[seat]);
}

bool BattleshipMatch::awaits(Seat seat) const
{
    if (over() || calledOff())
        return false;
    if (battle_)
        return (battle_->toMove() == seat) == body_.called.empty();
    const bool queuesForScreen = betweenPeople(seats()) && seat == Seat::Second && !ready(Seat::First);
    return !ready(seat) && !queuesForScreen;
}

bool BattleshipMatch::setDraft(Seat seat, const battleship::Draft& draft)
{
    const bool sealed = record().network && !awaits(seat);
    if (battle_ || sealed || battleship::checkDraft(body_.rules, draft))
        return false;
    body_.fleets[seat] = draft;
    body_.ready[seat] = false;
    touch();
    return true;
}

void BattleshipMatch::confirmFleet(Seat seat)
{
    if (battle_ || calledOff() || !(isRemote(seats()[seat]) || battleship::toFleet(body_.fleets[seat])))
        return;
    body_.ready[seat] = true;
    beginIfReady();
    touch();
}

void BattleshipMatch::sealFleet(Seat seat, const battleship::Fleet& fleet, const battleship::Habits& habits)
{
    if (!isComputer(seats()[seat]) || ready(seat) || battleship::checkFleet(body_.rules, fleet))
        return;
    body_.fleets[seat] = battleship::toDraft(fleet);
    body_.habits = habits;
    body_.aiRevision = battleship::aiRevisionFor(habits);
    if (beganEmpty_ && isPerson(seats()[opponentOf(seat)]) && body_.salt != storage::Salt{})
        body_.briefingDigest = commitTo(briefingOf(record(), seat), body_.salt).digest;
    views_[opponentOf(seat)]->noteDigests();
    beginIfReady();
    touch();
}

void BattleshipMatch::beginIfReady()
{
    if (battle_ || !ready(Seat::First) || !ready(Seat::Second))
        return;
    body_.battleBegun = true;
    body_.ready = {};
    battle_ = storage::battleOf(body_);
    for (const Seat seat : kSeats)
        emit views_[seat]->battleBegan();
}

std::optional<battleship::Refusal> BattleshipMatch::play(const battleship::Move& move)
{
    if (calledOff())
        return battleship::Refusal::GameOver;
    if (!battle_)
        return battleship::Refusal::NotYourTurn;
    if (const auto refusal = battle_->check(move))
        return refusal;
    if (!move.targets.empty() && !awaits(move.seat))
        return battleship::Refusal::NotYourTurn;
    if (move.targets.empty() || !isRemote(seats()[opponentOf(move.seat)])) {
        resolve(move);
    } else {
        body_.called = move.targets;
        touch();
    }
    return std::nullopt;
}

void BattleshipMatch::takeAnswers(const std::vector<battleship::Shot>& shots)
{
    const Seat owner = remoteSeat(seats()).value();
    std::vector<Cell>& hits = body_.hitsAfloat[owner];
    for (const battleship::Shot& shot : shots) {
        if (shot.answer == battleship::Answer::Hit)
            hits.push_back(shot.cell);
        if (!shot.wreck)
            continue;
        body_.fleets[owner][shot.wreck->slot] = shot.wreck->ship;
        std::erase_if(hits, [&shot](Cell hit) { return shot.wreck->ship.covers(hit); });
    }
    resolve({opponentOf(owner), body_.called});
}

void BattleshipMatch::showFleet(const battleship::Fleet& fleet)
{
    const Seat owner = remoteSeat(seats()).value();
    body_.fleets[owner] = battleship::toDraft(fleet);
    body_.hitsAfloat[owner].clear();
    touch();
    emit views_[opponentOf(owner)]->enemyFleetShown();
}

void BattleshipMatch::resolve(const battleship::Move& move)
{
    const battleship::Event event = makeMove(body_, *battle_, move);
    body_.called.clear();
    std::erase_if(body_.notes[move.seat],
                  [&](const auto& note) { return !battle_->hitMapOf(move.seat).isOpen(note.first); });
    touch();
    for (const Seat seat : kSeats) {
        views_[seat]->clearTargets();
        emit views_[seat]->eventOccurred(event);
    }
}

void BattleshipMatch::surrender(Seat seat)
{
    play(battleship::Move::surrender(seat));
}

void BattleshipMatch::setNote(Seat seat, Cell cell, std::optional<battleship::Note> note)
{
    if (!underWay() || !battle_->hitMapOf(seat).isOpen(cell))
        return;
    if (note)
        body_.notes[seat][cell] = *note;
    else
        body_.notes[seat].erase(cell);
    touch();
}

} // namespace gridfire::control
