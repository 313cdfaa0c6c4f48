#pragma once

#include "battleship/record/commitment.h"
#include "battleship/rules/hit_map.h"
#include "net/message.h"

// What two players tell each other of a battle.
namespace gridfire::net {

/// The fleet is laid out, and will not move.
struct Ready {
    QString digest; ///< Empty from a side that proves nothing.
};

struct Fire {
    battleship::Volley targets;
};

/// For a wreck whose owner does not tell equal ships apart: the first of its length that is afloat.
inline constexpr int kAnySlot = -1;

/// To the last Fire, in its order.
struct Answers {
    std::vector<battleship::Shot> shots;
};

/// Sent by each side once the battle is over.
struct Reveal {
    /// By slot. From a side that proves nothing they may come in any order, and without the wrecks; and none
    /// at all says that the fleet will not be shown.
    battleship::Fleet ships;
    storage::Salt salt{};
};

using BattleMessage = std::variant<Ready, Fire, Answers, Reveal>;

Message toMessage(const BattleMessage& message);
/// Nothing if it is none of these. Throws storage::ReadError.
std::optional<BattleMessage> readBattleMessage(const Message& message, bool fromProver);

/// "B7 miss", "B7 sunk B5v3 2". The last number is the ship's slot.
std::string writeShot(const battleship::Shot& shot);
std::optional<battleship::Shot> parseShot(std::string_view text, bool fromProver);

} // namespace gridfire::net
