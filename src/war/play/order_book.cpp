#include "war/play/order_book.h"

#include "war/play/war_match.h"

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

OrderBook::OrderBook(WarMatch& match, WarSeatView& seat)
    : match_(match), seat_(seat), view_(seat.observation()), orders_(match.standingOrdersOf(seat.seat())),
      rallyFlag_(match.rallyFlagOf(seat.seat()))
{
}

bool OrderBook::hasOrderFor(Cell unit) const
{
    return view_.unitAt(unit) != nullptr && orders_.contains(view_.unitAt(unit)->id);
}

void OrderBook::cancel(war::UnitId unit)
{
    setWithoutMove(unit, std::nullopt);
    save();
}

void OrderBook::setRallyFlag(std::optional<Cell> flag)
{
    rallyFlag_ = flag;
    save();
}

std::optional<war::Refusal> OrderBook::send(Cell from, Cell to)
{
    const auto route = seat_.personToMove() ? war::planRoute(view_, from, to) : std::nullopt;
    if (!route)
        return seat_.give(war::March{from, to});

    const war::UnitId unit = view_.unitAt(from)->id;
    if (!route->march) {
        setWithoutMove(unit, war::StandingOrder{to});
        save();
        return std::nullopt;
    }
    war::StandingOrders orders = ordersAfter(*route->march);
    if (std::ssize(route->path) > route->stepsThisTurn)
        orders[unit] = {to};
    beginOrder();
    play(*route->march, std::move(orders));
    return std::nullopt;
}

void OrderBook::sendTogether(const CellSet& units, war::StandingOrder goal)
{
    if (!seat_.personToMove())
        return;
    const war::StandingOrders given = formUp(view_, orders_, units, goal);
    war::StandingOrders orders = given;
    orders.insert(orders_.begin(), orders_.end());
    const auto nextOfThem = [&] {
        war::StandingOrders theirs = orders;
        std::erase_if(theirs, [&](const auto& order) { return !given.contains(order.first); });
        return nextStandingMarch(theirs, view_);
    };
    if (!nextOfThem()) {
        for (const auto& [unit, order] : given)
            setWithoutMove(unit, order);
        dropFinishedOrders(orders_, view_);
        return save();
    }
    beginOrder();
    for (auto march = nextOfThem(); march && play(*march, orders); march = nextOfThem())
        orders = orders_;
}

void OrderBook::fire(const war::Volley& volley)
{
    beginOrder();
    for (const war::AttackPreview& preview : volley) {
        if (!war::whyIllegal(view_, preview.attack))
            play(preview.attack, ordersAfter(preview.attack));
    }
}

bool OrderBook::canMarchOn() const
{
    return seat_.personToMove() && nextStandingMarch(orders_, view_);
}

bool OrderBook::marchOn(const CellSet& standingFast)
{
    beginOrder();
    while (seat_.personToMove()) {
        war::StandingOrders moving = orders_;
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

bool OrderBook::fightOn()
{
    beginOrder();
    bool fought = false;
    while (seat_.personToMove()) {
        const war::Volley volley =
            war::planVolley(view_, advancingUnits(orders_, view_), view_.layout().cells());
        if (volley.empty())
            break;
        play(volley.front().attack, orders_);
        fought = true;
    }
    return fought;
}

void OrderBook::give(const war::Move& move)
{
    beginOrder();
    play(move, ordersAfter(move));
}

// A unit that marches forgets its standing order, and one that attacks its march.
war::StandingOrders OrderBook::ordersAfter(const war::Move& move)
{
    war::StandingOrders orders = orders_;
    const CellSet fighting =
        std::holds_alternative<war::Attack>(move) ? advancingUnits(orders, view_) : CellSet();
    if (const auto cell = cellOrdered(move); cell && !fighting.contains(*cell))
        orders.erase(view_.unitAt(*cell)->id);
    if (std::holds_alternative<war::EndTurn>(move))
        noteEnded(dropStalledOrders(orders, view_));
    return orders;
}

bool OrderBook::play(const war::Move& move, war::StandingOrders orders)
{
    if (!std::exchange(orderBegun_, true)) {
        if (!match_.game().canUndo())
            undoSteps_.clear();
        undoSteps_.push_back({match_.game().moves().size(), orders_});
    }
    const auto* march = std::get_if<war::March>(&move);
    const auto marcher = march != nullptr ? std::optional(view_.unitAt(march->from)->id) : std::nullopt;
    const bool advancing = march != nullptr && advancingUnits(orders, view_).contains(march->from);
    bool sighted = false;
    match_.play(move, [&](const war::Events& events) {
        sighted = marcher && !advancing && war::holds<war::Appeared>(events.seenBy[seat_.seat()]);
        if (sighted && orders.erase(*marcher) > 0) {
            const std::vector<war::Unit> units = seat_.observeNow().units;
            noteEnded({{std::ranges::find(units, *marcher, &war::Unit::id)->cell, war::OrderEnd::EnemyNear}});
        }
        orders_ = std::move(orders);
    });
    return !sighted;
}

void OrderBook::follow(const war::SeenEvents& report, bool turnBegan)
{
    for (const war::SeenEvent& event : report) {
        const auto* built = std::get_if<war::Built>(&event);
        if (rallyFlag_ && built != nullptr && built->seat == seat_.seat())
            orders_.merge(formUp(view_, orders_, {built->unit.cell}, {*rallyFlag_, war::OrderKind::Advance}));
    }
    keepFormation(orders_, view_);
    noteEnded(dropFinishedOrders(orders_, view_));
    if (turnBegan)
        noteEnded(dropOrdersInContact(orders_, view_));
}

// A move that dates from before a resume counts as an order of its own.
int OrderBook::movesInLastOrder() const
{
    return undoSteps_.empty() ? 1
                              : static_cast<int>(match_.game().moves().size() - undoSteps_.back().firstMove);
}

void OrderBook::takeBack(const war::Move& first)
{
    if (!undoSteps_.empty()) {
        orders_ = std::move(undoSteps_.back().ordersBefore);
        undoSteps_.pop_back();
    } else if (const std::optional<Cell> ordered = cellOrdered(first)) {
        orders_.erase(view_.unitAt(*ordered)->id); // Or the unit would make the move again.
    }
    dropFinishedOrders(orders_, view_);
}

// What was ordered or cancelled without a move is not taken back with one.
void OrderBook::setWithoutMove(war::UnitId unit, std::optional<war::StandingOrder> order)
{
    const auto setIn = [&](war::StandingOrders& orders) {
        orders.erase(unit);
        if (order)
            orders[unit] = *order;
    };
    setIn(orders_);
    for (UndoStep& step : undoSteps_)
        setIn(step.ordersBefore);
}

void OrderBook::noteEnded(const war::EndedOrders& ended)
{
    ended_.insert(ended_.end(), ended.begin(), ended.end());
}

void OrderBook::save()
{
    match_.saveStandingOrders();
    emit changed();
}

} // namespace gridfire::control
