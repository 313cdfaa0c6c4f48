#include "war/play/war_computer.h"

#include "war/ai/player.h"

namespace gridfire::control {

Search WarComputer::nextMove()
{
    return makeSearch(
        [player = war::kPlayerNames.parse(keywordOf(view_.seats()[view_.seat()])).value(),
         view = view_.observeNow(), seed = view_.ownSeed()](const std::stop_token& stop) {
            return war::chooseOrders(player, view, seed, stop);
        },
        // With no orders the turn is ended, so that the person is never left waiting.
        [this](const war::Orders& orders) {
            view_.giveAll(orders.empty() ? war::Orders{war::EndTurn{}} : orders);
        });
}

} // namespace gridfire::control
