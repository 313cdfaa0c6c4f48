#include "war/network/messages.h"

#include "net/limits.h"
#include "war/rules/notation.h"

namespace gridfire::net {

Message toMessage(const WarMessage& message)
{
    const auto* orders = std::get_if<Orders>(&message);
    if (orders == nullptr)
        return GameMessage{{{"type", "over"}}};
    const auto text = [](const war::Move& move) { return war::toText(move); };
    return GameMessage{{{"type", "orders"}, {"moves", writeEach(orders->moves, text)}}};
}

std::optional<WarMessage> readWarMessage(const Message& message)
{
    const auto* own = std::get_if<GameMessage>(&message);
    if (own == nullptr)
        return std::nullopt;
    const auto json = storage::Field::exact(own->json);
    const std::string type = json["type"].text();
    if (type == "orders")
        return Orders{
            readEach(json["moves"], kMaxMovesPerMessage, war::parseMove, "an order such as move B1 C3")};
    if (type == "over")
        return Over{};
    return std::nullopt;
}

} // namespace gridfire::net
