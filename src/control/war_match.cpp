#include "control/war_match.h"

#include "war/ai/self_play.h"
#include "war/paths.h"

namespace gridfire::control {
namespace {

constexpr std::uint64_t kFreshWarSeeds = 1'000'000;

std::optional<Cell> cellOrdered(const war::Move& order)
{
    if (const auto* march = std::get_if<war::March>(&order))
        return march->from;
    const auto* attack = std::get_if<war::Attack>(&order);
    return attack != nullptr ? std::optional(attack->from) : std::nullopt;
}

} // namespace

storage::Record newRecord(const WarOptions& options)
{
    const Seed seed =
        options.seed.value_or(Seed{static_cast<std::uint64_t>(storage::newSeed()) % kFreshWarSeeds});
    storage::WarBody body;
    body.setup = {war::generateMap(seed), options.extras, startingSeat(options.starter, seed)};
    if (options.extras.needChance())
        body.moves.emplace_back(war::drawChance(seed, 1, options.extras));
    return {storage::newHeader(seed), body, storage::personAgainst(options.level)};
}

WarOptions rematchOptions(const storage::Record& record)
{
    const auto& body = std::get<storage::WarBody>(record.body);
    const Seat seat = viewingSeat(record.seats);
    return {.level =
                storage::skillOf<war::Level>(record.seats[opponentOf(seat)]).value_or(WarOptions().level),
            .starter = body.setup.starter == seat ? Starter::You : Starter::Computer,
            .extras = body.setup.extras,
            .seed = record.header.seed};
}

WarMatch::WarMatch(const storage::Record& record)
    : header_(record.header), seats_(record.seats), body_(std::get<storage::WarBody>(record.body)),
      game_(body_.setup), view_(game_.observe(seat()))
{
    for (const war::Move& move : body_.moves) {
        const std::optional<Seat> mover = game_.toMove();
        note(*game_.apply(move), mover);
    }
    settle();
}

std::vector<PerSeat<int>> WarMatch::armyValueByRound() const
{
    return over() ? game_.armyValueByRound() : std::vector<PerSeat<int>>();
}

std::optional<war::Refusal> WarMatch::give(const war::Move& order)
{
    if (!personToMove())
        return over() ? war::Refusal::GameOver : war::Refusal::NotYourTurn;
    if (const std::optional<war::Refusal> refusal = war::whyIllegal(view_, order))
        return refusal;
    StandingOrders orders = standingOrders();
    if (const auto cell = cellOrdered(order))
        orders.erase(view_.unitAt(*cell)->id);
    if (std::holds_alternative<war::EndTurn>(order))
        dropStalledOrders(orders, view_);
    play(order, std::move(orders));
    return std::nullopt;
}

std::optional<war::Refusal> WarMatch::send(Cell from, Cell to)
{
    const auto route = personToMove() ? war::planRoute(view_, from, to) : std::nullopt;
    if (!route)
        return give(war::March{from, to});
    StandingOrders orders = standingOrders();
    const war::UnitId unit = view_.unitAt(from)->id;
    if (std::ssize(route->path) > route->stepsThisTurn)
        orders[unit] = to;
    else
        orders.erase(unit);

    if (route->march) {
        play(*route->march, std::move(orders));
    } else {
        body_.standingOrders[seat()] = std::move(orders);
        keepThroughUndo(unit);
        touch();
        emit standingOrdersChanged();
    }
    return std::nullopt;
}

void WarMatch::cancelStandingOrder(war::UnitId unit)
{
    if (body_.standingOrders[seat()].erase(unit) == 0)
        return;
    keepThroughUndo(unit);
    touch();
    emit standingOrdersChanged();
}

// An order that was given or cancelled without a move is not taken back with one.
void WarMatch::keepThroughUndo(war::UnitId unit)
{
    for (StandingOrders& earlier : ordersBeforeMove_) {
        earlier.erase(unit);
        if (const auto order = standingOrders().find(unit); order != standingOrders().end())
            earlier.insert(*order);
    }
}

bool WarMatch::canMarchOn() const
{
    return personToMove() && nextStandingMarch(standingOrders(), view_);
}

bool WarMatch::marchOn()
{
    while (canMarchOn()) {
        if (!play(*nextStandingMarch(standingOrders(), view_), standingOrders()))
            return false;
    }
    return true;
}

void WarMatch::undo()
{
    if (!canUndo())
        return;
    const std::optional<Cell> ordered = cellOrdered(game_.moves().back());
    game_.undo();
    view_ = game_.observe(seat());
    if (!ordersBeforeMove_.empty()) {
        body_.standingOrders[seat()] = std::move(ordersBeforeMove_.back());
        ordersBeforeMove_.pop_back();
    } else if (ordered) {
        // The move dates from before a resume. Its order has to go, or the unit would make it again.
        body_.standingOrders[seat()].erase(view_.unitAt(*ordered)->id);
    }
    dropFinishedOrders(body_.standingOrders[seat()], view_);
    const war::SeenEvents events = std::move(reports_.back());
    reports_.pop_back();
    settle();
    emit undone(events);
}

bool WarMatch::underWay() const
{
    return !over() && !watchedOnly() && (game_.round() > 1 || view_.tally != war::Tally());
}

void WarMatch::surrender()
{
    if (over() || watchedOnly())
        return;
    report(*game_.apply(war::Surrender{seat()}), seat());
    settle();
}

// Two computers stop where the arena would call it a draw.
bool WarMatch::computerToMove() const
{
    const std::optional<Seat> mover = game_.toMove();
    return mover && levelAt(*mover) && !(watchedOnly() && game_.round() > war::kArenaRoundCap);
}

Task WarMatch::computerMove()
{
    const Seat computer = *game_.toMove();
    return makeTask(
        [player = war::playerOf(*levelAt(computer)), view = game_.observe(computer),
         seed = seed()](const std::stop_token& stop) { return war::chooseOrders(player, view, seed, stop); },
        // With no orders the turn is ended, so that the person is never left waiting.
        [this, computer](const war::Orders& orders) {
            report(war::applyOrders(game_, orders.empty() ? war::Orders{war::EndTurn{}} : orders).events,
                   computer);
            settle();
        });
}

bool WarMatch::play(const war::Move& move, StandingOrders orders)
{
    const auto* march = std::get_if<war::March>(&move);
    const auto marcher = march != nullptr ? std::optional(view_.unitAt(march->from)->id) : std::nullopt;
    const war::Events events = *game_.apply(move);
    const bool sighted = marcher && war::holds<war::Appeared>(events.seenBy[seat()]);
    if (sighted)
        orders.erase(*marcher);
    ordersBeforeMove_.push_back(std::exchange(body_.standingOrders[seat()], std::move(orders)));
    if (!game_.canUndo())
        ordersBeforeMove_.clear();
    report(events, seat());
    settle();
    return !sighted;
}

bool WarMatch::note(const war::Events& events, std::optional<Seat> mover)
{
    const war::SeenEvents& seen = events.seenBy[seat()];
    unreported_.insert(unreported_.end(), seen.begin(), seen.end());
    if (mover && levelAt(*mover) && game_.toMove() == mover)
        return false;
    reports_.push_back(std::exchange(unreported_, {}));
    view_ = over() ? game_.observeAll(seat()) : game_.observe(seat());
    return true;
}

void WarMatch::report(const war::Events& events, std::optional<Seat> mover)
{
    if (!note(events, mover))
        return;
    dropFinishedOrders(body_.standingOrders[seat()], view_);
    if (mover != seat() && personToMove())
        dropOrdersInContact(body_.standingOrders[seat()], view_);
    emit reported(war::SeenEvents(reports_.back()));
}

// Draws the luck of a new round, if that is due, and brings the record up to date.
void WarMatch::settle()
{
    if (game_.awaitsChance())
        report(*game_.apply(war::drawChance(seed(), game_.round(), view_.extras)), std::nullopt);
    if (body_.moves.size() == game_.moves().size())
        return;
    body_.moves = game_.moves();
    touch();
}

void WarMatch::touch()
{
    header_.lastMove = QDateTime::currentDateTimeUtc();
    emit changed();
}

} // namespace gridfire::control
