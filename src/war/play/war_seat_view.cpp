#include "war/play/war_seat_view.h"

#include "war/ai/volley.h"
#include "war/play/formation.h"
#include "war/play/war_match.h"
#include "war/rules/paths.h"

namespace gridfire::control {
namespace {

std::optional<Cell> cellOrdered(const war::Move& order)
{
    if (const auto* march = std::get_if<war::March>(&order))
        return march->from;
    const auto* attack = std::get_if<war::Attack>(&order);
    return attack != nullptr ? std::optional(attack->from) : std::nullopt;
}

} // namespace

WarSeatView::WarSeatView(WarMatch& match, Seat seat)
    : SeatView(match, seat), match_(match), orders_(match.standingOrdersOf(seat)),
      view_(match.game().observe(seat))
{
}

std::optional<Seed> WarSeatView::mapSeed() const
{
    const bool known = over() || (!watchedOnly() && isComputer(opponent()));
    return known ? std::optional(match_.record().header.seed) : std::nullopt;
}

const storage::ScenarioNotes* WarSeatView::scenarioNotes() const
{
    return storage::scenarioNotesOf(match_.record());
}

war::Observation WarSeatView::observeNow() const
{
    return over() ? match_.game().observeAll(seat()) : match_.game().observe(seat());
}

std::vector<PerSeat<int>> WarSeatView::armyValueByRound() const
{
    return over() ? match_.game().armyValueByRound() : std::vector<PerSeat<int>>();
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
    StandingOrders orders = standingOrders();
    const war::CellSet fighting =
        std::holds_alternative<war::Attack>(order) ? advancingUnits(orders, view_) : war::CellSet();
    if (const auto cell = cellOrdered(order); cell && !fighting.contains(*cell))
        orders.erase(view_.unitAt(*cell)->id);
    if (std::holds_alternative<war::EndTurn>(order))
        noteEnded(dropStalledOrders(orders, view_));
    play(order, std::move(orders));
    return std::nullopt;
}

std::optional<war::Refusal> WarSeatView::send(Cell from, Cell to)
{
    const auto route = personToMove() ? war::planRoute(view_, from, to) : std::nullopt;
    if (!route)
        return give(war::March{from, to});
    StandingOrders orders = standingOrders();
    const war::UnitId unit = view_.unitAt(from)->id;
    if (std::ssize(route->path) > route->stepsThisTurn)
        orders[unit] = {to};
    else
        orders.erase(unit);

    if (route->march) {
        play(*route->march, std::move(orders));
    } else {
        orders_ = std::move(orders);
        keepThroughUndo(unit);
        match_.saveStandingOrders();
        emit standingOrdersChanged();
    }
    return std::nullopt;
}

void WarSeatView::sendTogether(const war::CellSet& units, war::StandingOrder goal)
{
    if (!personToMove())
        return;
    const StandingOrders given = formUp(view_, orders_, units, goal);
    StandingOrders orders = given;
    orders.insert(orders_.begin(), orders_.end());
    const auto nextOfThem = [&] {
        StandingOrders theirs = orders;
        std::erase_if(theirs, [&](const auto& order) { return !given.contains(order.first); });
        return nextStandingMarch(theirs, view_);
    };
    if (!nextOfThem()) {
        orders_ = std::move(orders);
        dropFinishedOrders(orders_, view_);
        for (const auto& order : given)
            keepThroughUndo(order.first);
        match_.saveStandingOrders();
        emit standingOrdersChanged();
        return;
    }
    for (auto march = nextOfThem(); march && play(*march, orders); march = nextOfThem())
        orders = orders_;
}

std::optional<Cell> WarSeatView::rallyFlag() const
{
    return match_.rallyFlagOf(seat());
}

void WarSeatView::setRallyFlag(std::optional<Cell> flag)
{
    match_.rallyFlagOf(seat()) = flag;
    match_.saveStandingOrders();
    emit standingOrdersChanged();
}

void WarSeatView::rallyNewUnits(const war::SeenEvents& events)
{
    const std::optional<Cell> flag = rallyFlag();
    for (const war::SeenEvent& event : events) {
        const auto* built = std::get_if<war::Built>(&event);
        if (flag && built != nullptr && built->seat == seat())
            orders_.merge(formUp(view_, orders_, {built->unit.cell}, {*flag, war::OrderKind::Advance}));
    }
}

void WarSeatView::cancelStandingOrder(war::UnitId unit)
{
    if (orders_.erase(unit) == 0)
        return;
    keepThroughUndo(unit);
    match_.saveStandingOrders();
    emit standingOrdersChanged();
}

// An order that was given or cancelled without a move is not taken back with one.
void WarSeatView::keepThroughUndo(war::UnitId unit)
{
    for (StandingOrders& earlier : ordersBeforeMove_) {
        earlier.erase(unit);
        if (const auto order = standingOrders().find(unit); order != standingOrders().end())
            earlier.insert(*order);
    }
}

void WarSeatView::noteEnded(const EndedOrders& ended)
{
    endedOrders_.insert(endedOrders_.end(), ended.begin(), ended.end());
}

bool WarSeatView::canMarchOn() const
{
    return personToMove() && nextStandingMarch(standingOrders(), view_);
}

bool WarSeatView::marchOn(const war::CellSet& standingFast)
{
    while (personToMove()) {
        StandingOrders moving = orders_;
        for (const Cell cell : standingFast)
            moving.erase(view_.unitAt(cell)->id);
        const std::optional<war::March> march = nextStandingMarch(moving, view_);
        if (!march)
            break;
        if (!play(*march, orders_))
            return false;
    }
    return true;
}

bool WarSeatView::fightOn()
{
    bool fought = false;
    while (personToMove()) {
        const war::Volley volley =
            war::planVolley(view_, advancingUnits(orders_, view_), view_.layout().cells());
        if (volley.empty())
            break;
        play(volley.front().attack, orders_);
        fought = true;
    }
    return fought;
}

bool WarSeatView::canUndo() const
{
    return personToMove() && match_.game().canUndo();
}

void WarSeatView::undo()
{
    if (!canUndo())
        return;
    const std::optional<Cell> ordered = cellOrdered(match_.game().moves().back());
    const war::SeenEvents events = reports_.back();
    match_.undo([&] {
        if (!ordersBeforeMove_.empty()) {
            orders_ = std::move(ordersBeforeMove_.back());
            ordersBeforeMove_.pop_back();
        } else if (ordered) {
            // The move dates from before a resume. Its order has to go, or the unit would make it again.
            orders_.erase(view_.unitAt(*ordered)->id);
        }
        dropFinishedOrders(orders_, view_);
    });
    emit undone(events);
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

bool WarSeatView::play(const war::Move& move, StandingOrders orders)
{
    const auto* march = std::get_if<war::March>(&move);
    const auto marcher = march != nullptr ? std::optional(view_.unitAt(march->from)->id) : std::nullopt;
    const bool advancing = march != nullptr && advancingUnits(orders, view_).contains(march->from);
    bool sighted = false;
    match_.play(move, [&](const war::Events& events) {
        sighted = marcher && !advancing && war::holds<war::Appeared>(events.seenBy[seat()]);
        if (sighted && orders.erase(*marcher) > 0) {
            const std::vector<war::Unit> units = observeNow().units;
            noteEnded({{std::ranges::find(units, *marcher, &war::Unit::id)->cell, OrderEnd::EnemyNear}});
        }
        ordersBeforeMove_.push_back(std::exchange(orders_, std::move(orders)));
        if (!match_.game().canUndo())
            ordersBeforeMove_.clear();
    });
    return !sighted;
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
    rallyNewUnits(reports_.back());
    steerClearOfMountains(orders_, view_);
    noteEnded(dropFinishedOrders(orders_, view_));
    if (mover != seat() && personToMove())
        noteEnded(dropOrdersInContact(orders_, view_));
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
