#include "war/play/delegate.h"

#include "war/ai/player.h"

#include <QScopedValueRollback>

namespace gridfire::control {

void WarDelegate::suggest()
{
    if (!view_.personToMove() || !view_.requestAssistance())
        return;
    thread_.run(makeSearch(
        [view = view_.observation(), seed = view_.ownSeed()](const std::stop_token& stop) {
            return war::imagineTurn(war::Player::General, view, seed, stop);
        },
        [this, asked = view_.observation()](const war::Orders& orders) {
            if (view_.observation() == asked)
                emit suggested(orders);
        }));
}

void WarDelegate::takeOver(TakeOver extent)
{
    stop();
    if (view_.requestAssistance())
        extent_ = extent;
}

void WarDelegate::proceed()
{
    if (extent_ == TakeOver::None || givingOrders_ || thread_.busy() || !view_.personToMove())
        return;
    thread_.run(makeSearch(
        [view = view_.observation(), seed = view_.ownSeed()](const std::stop_token& stop) {
            return war::chooseOrders(war::Player::General, view, seed, stop);
        },
        [this](const war::Orders& orders) {
            carryOut(orders);
            emit paused();
        }));
}

void WarDelegate::stop()
{
    thread_.cancel();
    extent_ = TakeOver::None;
}

// The turn is ended only after a pause, so that the person has seen all of it and could still step in.
void WarDelegate::carryOut(const war::Orders& orders)
{
    const QScopedValueRollback giving(givingOrders_, true);
    if (view_.surrenderOffered() && extent_ == TakeOver::Game)
        return view_.acceptSurrender();
    if (orders.empty() || std::holds_alternative<war::EndTurn>(orders.front())) {
        if (extent_ == TakeOver::Turn)
            extent_ = TakeOver::None;
        view_.give(war::EndTurn{});
        return;
    }
    for (const war::Move& order : orders) {
        if (std::holds_alternative<war::EndTurn>(order))
            return;
        // Asking again would only bring the same order.
        if (view_.give(order))
            return stop();
        if (!view_.personToMove() || war::upsetsPlans(view_.reports().back(), view_.seat()))
            return;
    }
}

} // namespace gridfire::control
