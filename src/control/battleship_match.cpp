#include "control/battleship_match.h"

#include "battleship/ai/shooter.h"
namespace gridfire::control {

BattleshipMatch::BattleshipMatch(const storage::Record& record)
    : Match(record), body_(bodyAs<storage::BattleshipBody>()), game_(storage::replay(body_)),
      beganEmpty_(
          std::ranges::all_of(kSeats, [this](Seat seat) { return battleship::isEmpty(body_.fleets[seat]); }))
{
    // A record may have been saved between the last confirmation and the start of the battle.
    beginIfReady();
    for (const Seat seat : kSeats)
        views_[seat] = std::make_unique<BattleshipSeatView>(*this, seat);
}

bool BattleshipMatch::ready(Seat seat) const
{
    return isComputer(seats()[seat]) ? battleship::toFleet(body_.fleets[seat]).has_value()
                                     : body_.ready[seat];
}

bool BattleshipMatch::awaits(Seat seat) const
{
    if (game_)
        return !game_->over() && game_->toMove() == seat;
    const bool queuesForScreen = betweenPeople(seats()) && seat == Seat::Second && !ready(Seat::First);
    return !ready(seat) && !queuesForScreen;
}

bool BattleshipMatch::setDraft(Seat seat, const battleship::Draft& draft)
{
    if (game_ || battleship::checkDraft(body_.rules, draft))
        return false;
    body_.fleets[seat] = draft;
    body_.ready[seat] = false;
    touch();
    return true;
}

void BattleshipMatch::confirmFleet(Seat seat)
{
    if (game_ || !battleship::toFleet(body_.fleets[seat]))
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
    emit fleetSealed();
    beginIfReady();
    touch();
}

void BattleshipMatch::beginIfReady()
{
    if (game_ || !ready(Seat::First) || !ready(Seat::Second))
        return;
    body_.battleBegun = true;
    body_.ready = {};
    game_ = storage::replay(body_);
    emit battleBegan();
}

std::optional<battleship::Refusal> BattleshipMatch::play(const battleship::Move& move)
{
    if (!game_)
        return battleship::Refusal::NotYourTurn;
    const auto event = game_->apply(move);
    if (!event)
        return event.error();
    body_.moves.push_back(move);
    std::erase_if(body_.notes[move.seat],
                  [&](const auto& note) { return !game_->hitMapOf(move.seat).isOpen(note.first); });
    touch();
    emit eventOccurred(*event);
    return std::nullopt;
}

void BattleshipMatch::surrender(Seat seat)
{
    play(battleship::Move::surrender(seat));
}

void BattleshipMatch::setNote(Seat seat, Cell cell, std::optional<battleship::Note> note)
{
    if (!underWay() || !game_->hitMapOf(seat).isOpen(cell))
        return;
    if (note)
        body_.notes[seat][cell] = *note;
    else
        body_.notes[seat].erase(cell);
    touch();
}

} // namespace gridfire::control
