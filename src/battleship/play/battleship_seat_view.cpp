#include "battleship/play/battleship_seat_view.h"

#include "battleship/play/battleship_match.h"

namespace gridfire::control {

BattleshipSeatView::BattleshipSeatView(BattleshipMatch& match, Seat seat)
    : SeatView(match, seat), match_(match)
{
    noteDigests(); // A briefing that was sealed before this window opened has only the record's word.
    openedBeforePlacing_ = battleship::isEmpty(match.body().fleets[seat]);
}

const battleship::Rules& BattleshipSeatView::rules() const
{
    return match_.body().rules;
}

const battleship::Habits& BattleshipSeatView::habitsLearned() const
{
    return match_.body().habits;
}

bool BattleshipSeatView::tossed() const
{
    return match_.body().tossed;
}

bool BattleshipSeatView::placing() const
{
    return !match_.battle();
}

battleship::Draft BattleshipSeatView::draft() const
{
    return placing() ? match_.body().fleets[seat()] : battleship::Draft(rules().fleet.size());
}

void BattleshipSeatView::setDraft(const battleship::Draft& draft)
{
    if (isPerson(seats()[seat()]) && match_.setDraft(seat(), draft))
        emit draftChanged();
}

void BattleshipSeatView::confirmFleet()
{
    match_.confirmFleet(seat());
}

void BattleshipSeatView::sealFleet(const battleship::Fleet& fleet, const battleship::Habits& habits)
{
    match_.sealFleet(seat(), fleet, habits);
}

battleship::Observation BattleshipSeatView::observation() const
{
    const bool hidden = sharesScreen() && !over();
    return match_.battle()->observe(seat(), hidden ? std::nullopt
                                                   : battleship::toFleet(match_.body().fleets[seat()]));
}

std::optional<battleship::Fleet> BattleshipSeatView::enemyFleet() const
{
    return over() ? battleship::toFleet(match_.body().fleets[opponentOf(seat())]) : std::nullopt;
}

BattleshipSeatView& BattleshipSeatView::inControl()
{
    return sharesScreen() && !placing() ? match_.viewOf(match_.battle()->toMove()) : *this;
}

int BattleshipSeatView::volleySize() const
{
    return match_.battle()->volleySize(seat());
}

std::optional<battleship::Refusal> BattleshipSeatView::fire(const battleship::Volley& targets)
{
    return targets.empty() ? battleship::Refusal::WrongCount : match_.play({seat(), targets});
}

battleship::Volley BattleshipSeatView::called() const
{
    return isRemote(opponent()) ? match_.body().called : battleship::Volley();
}

std::optional<battleship::Refusal> BattleshipSeatView::toggleTarget(Cell cell)
{
    if (over())
        return battleship::Refusal::GameOver;
    if (placing() || !awaited())
        return battleship::Refusal::NotYourTurn;
    if (std::erase(targets_, cell) > 0)
        return std::nullopt;
    if (const auto refusal = match_.battle()->hitMapOf(seat()).checkTarget(cell))
        return refusal;
    if (std::ssize(targets_) >= volleySize())
        return battleship::Refusal::WrongCount;
    targets_.push_back(cell);
    return std::nullopt;
}

const battleship::Notes& BattleshipSeatView::notes() const
{
    return match_.body().notes[seat()];
}

void BattleshipSeatView::setNote(Cell cell, std::optional<battleship::Note> note)
{
    match_.setNote(seat(), cell, note);
}

void BattleshipSeatView::noteDigests()
{
    if (digests_ || !isComputer(opponent()))
        return;
    const storage::Seals seals = checkSeals(match_.record(), opponentOf(seat()));
    if (seals.fleet.finding == storage::SealFinding::Unsealed)
        return;
    digests_ = {seals.fleet.commitment.digest, match_.record().moveCount(),
                openedBeforePlacing_ ? match_.body().briefingDigest : QString()};
    emit enemyFleetSealed();
}

std::optional<storage::Seals> BattleshipSeatView::openedSeals() const
{
    if (!over() || !digests_)
        return std::nullopt;
    return checkSeals(match_.record(), opponentOf(seat()), digests_);
}

} // namespace gridfire::control
