#include "war/play/war_match.h"

#include "war/ai/intel.h"
#include "war/ai/player.h"

namespace gridfire::control {

WarMatch::WarMatch(const storage::Record& record)
    : Match(record), body_(bodyAs<storage::WarBody>()), game_(body_.setup)
{
    for (const Seat seat : kSeats)
        views_[seat] = std::make_unique<WarSeatView>(*this, seat);
    for (const war::Move& move : body_.moves) {
        const std::optional<Seat> mover = game_.toMove();
        const war::Events events = *game_.apply(move);
        weighSurrender(mover);
        for (const Seat seat : kSeats)
            views_[seat]->note(events.seenBy[seat], mover);
    }
    settle();
}

bool WarMatch::awaits(Seat seat) const
{
    return game_.toMove() == seat && !drawn() && !calledOff();
}

bool WarMatch::underWay() const
{
    const auto hasBuilt = [this](Seat seat) {
        return isPerson(seats()[seat]) && views_[seat]->observation().tally != war::Tally() &&
               storage::hasMoves(record());
    };
    return !over() && !calledOff() && hasPerson() &&
           (game_.round() > 1 || std::ranges::any_of(kSeats, hasBuilt));
}

void WarMatch::play(const war::Move& move, const std::function<void(const war::Events&)>& beforeReports)
{
    const std::optional<Seat> mover = game_.toMove();
    const war::Events events = *game_.apply(move);
    if (offeredBy_ && game_.toMove() != mover)
        body_.surrenderDeclined = true;
    beforeReports(events);
    report(events, mover);
    settle();
}

void WarMatch::play(const std::vector<war::Move>& orders)
{
    const std::optional<Seat> mover = game_.toMove();
    report(war::applyOrders(game_, orders).events, mover);
    settle();
}

void WarMatch::undo(const std::function<void()>& beforeSaving)
{
    game_.undo();
    for (const Seat seat : kSeats)
        views_[seat]->forgetLastMove();
    beforeSaving();
    settle();
}

void WarMatch::surrender(Seat seat)
{
    if (over() || calledOff() || !(hasPerson() || record().network))
        return;
    report(*game_.apply(war::Surrender{seat}), seat);
    settle();
}

void WarMatch::declineSurrender()
{
    if (!std::exchange(offeredBy_, std::nullopt))
        return;
    body_.surrenderDeclined = true;
    touch();
}

void WarMatch::weighSurrender(std::optional<Seat> mover)
{
    if (!mover || game_.toMove() == mover)
        return;
    const bool mayOffer =
        storage::skillOf<war::Level>(seats()[*mover]) && hasPerson() && !body_.surrenderDeclined;
    offeredBy_ = mayOffer && war::isHopeless(game_.observe(*mover)) ? mover : std::nullopt;
}

void WarMatch::report(const war::Events& events, std::optional<Seat> mover)
{
    weighSurrender(mover);
    for (const Seat seat : kSeats)
        views_[seat]->report(events.seenBy[seat], mover);
}

// Draws the luck of a new round, if that is due, and brings the record up to date.
void WarMatch::settle()
{
    if (game_.awaitsChance() && !record().network) {
        const Seed luck = record().header.luckSeed.value_or(record().header.seed);
        report(*game_.apply(war::drawChance(luck, game_.round(), body_.setup.extras)), std::nullopt);
    }
    if (body_.moves.size() == game_.moves().size())
        return;
    body_.moves = game_.moves();
    touch();
}

} // namespace gridfire::control
