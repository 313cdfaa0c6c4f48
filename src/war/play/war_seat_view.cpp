#include "war/play/war_seat_view.h"

#include "war/play/war_match.h"

namespace gridfire::control {

WarSeatView::WarSeatView(WarMatch& match, Seat seat)
    : SeatView(match, seat), match_(match), view_(match.game().observe(seat)), orders_(match, *this)
{
}

std::optional<Seed> WarSeatView::mapSeed() const
{
    const bool known = over() || (!watchedOnly() && isComputer(opponent()));
    return known && !match_.record().body.as<storage::WarBody>().drawnMap
               ? std::optional(match_.record().header.seed)
               : std::nullopt;
}

const storage::ScenarioNotes* WarSeatView::scenarioNotes() const
{
    return storage::scenarioNotesOf(match_.record());
}

war::Observation WarSeatView::observeNow() const
{
    return over() ? match_.game().observeAll(seat()) : match_.game().observe(seat());
}

CellSet WarSeatView::haltedUnits() const
{
    CellSet cells;
    for (std::size_t index = lastTurn_.reports; index < reports_.size(); ++index) {
        for (const war::SeenEvent& event : reports_[index]) {
            if (const auto* halt = std::get_if<war::Halted>(&event))
                cells.insert(halt->cell);
            else if (const auto* step = std::get_if<war::Stepped>(&event))
                cells.erase(step->from);
        }
    }
    return cells;
}

void WarSeatView::giveAll(const std::vector<war::Move>& orders)
{
    if (awaited())
        match_.play(orders);
}

std::optional<war::Refusal> WarSeatView::give(const war::Move& order)
{
    if (!personToMove())
        return over() ? war::Refusal::GameOver : war::Refusal::NotYourTurn;
    if (const std::optional<war::Refusal> refusal = war::whyIllegal(view_, order))
        return refusal;
    orders_.give(order);
    return std::nullopt;
}

bool WarSeatView::canUndo() const
{
    return personToMove() && orders_.movesInLastOrder() <= match_.game().undoableMoves();
}

void WarSeatView::undo()
{
    for (int left = canUndo() ? orders_.movesInLastOrder() : 0; left > 0; --left) {
        const war::Move move = match_.game().moves().back();
        const war::SeenEvents events = reports_.back();
        match_.undo([&] {
            if (left == 1)
                orders_.takeBack(move);
        });
        emit undone(events);
    }
}

bool WarSeatView::surrenderOffered() const
{
    return personToMove() && match_.offersSurrender(opponentOf(seat()));
}

void WarSeatView::acceptSurrender()
{
    if (surrenderOffered())
        match_.surrender(opponentOf(seat()));
}

void WarSeatView::declineSurrender()
{
    if (surrenderOffered())
        match_.declineSurrender();
}

bool WarSeatView::note(const war::SeenEvents& seen, std::optional<Seat> mover)
{
    unreported_.push_back(seen);
    const bool inMidTurn = mover && match_.game().toMove() == mover;
    if (inMidTurn && (mover != seat() || watchedOnly()))
        return false;
    if (mover == seat() && !inMidTurn)
        lastTurn_ = {view_, reports_.size()};
    war::SeenEvents& whole = reports_.emplace_back();
    for (const war::SeenEvents& part : std::exchange(unreported_, {}))
        whole.insert(whole.end(), part.begin(), part.end());
    view_ = observeNow();
    return true;
}

void WarSeatView::report(const war::SeenEvents& seen, std::optional<Seat> mover)
{
    if (!note(seen, mover))
        return;
    orders_.follow(reports_.back(), mover != seat() && personToMove());
    emit reported(war::SeenEvents(reports_.back()));
}

void WarSeatView::forgetLastMove()
{
    if (!personToMove()) {
        unreported_.pop_back();
        return;
    }
    reports_.pop_back();
    view_ = observeNow();
}

} // namespace gridfire::control
