#pragma once

#include "battleship/record/commitment.h"
#include "battleship/rules/hit_map.h"
#include "record/network_game.h"
#include "war/rules/move.h"

#include <QString>

#include <variant>
#include <vector>

// What two seated players tell each other, whatever carries it.
namespace gridfire::net {

/// The fleet is laid out, and will not move.
struct Ready {
    QString digest; ///< Empty where the protocol has no commitments.
    bool operator==(const Ready&) const = default;
};

struct Fire {
    battleship::Volley targets;
    bool operator==(const Fire&) const = default;
};

/// For a wreck whose owner does not tell equal ships apart: the first of its length that is afloat.
inline constexpr int kAnySlot = -1;

/// To the last Fire, in its order.
struct Answers {
    std::vector<battleship::Shot> shots;
    bool operator==(const Answers&) const = default;
};

/// Sent by each side once the battle is over.
struct Reveal {
    /// By slot. Where the protocol has no commitments they may come in any order, and without the wrecks; and
    /// none at all says that the fleet will not be shown.
    battleship::Fleet ships;
    storage::Salt salt{};
    bool operator==(const Reveal&) const = default;
};

/// Of a war, once they can no longer be undone.
struct Orders {
    std::vector<war::Move> moves;
    bool operator==(const Orders&) const = default;
};

/// The digest of the sender's first number in this game.
struct Commit {
    QString digest;
    bool operator==(const Commit&) const = default;
};

/// The sender's share of a toss or of a round's luck, and the digest of its next.
struct Number {
    QByteArray value;
    QString next;
    bool operator==(const Number&) const = default;
};

struct Surrender {
    int after = 0; ///< How many moves the sender's record holds before it. Any more have crossed it.
    bool operator==(const Surrender&) const = default;
};

/// Sent by each side once a war is over, as Reveal is after a battle.
struct Over {
    bool operator==(const Over&) const = default;
};

struct Chat {
    QString text;
    bool operator==(const Chat&) const = default;
};

/// When both have sent it, the next game begins.
struct Rematch {
    bool operator==(const Rematch&) const = default;
};

/// The sender leaves for good.
struct Abandon {
    bool operator==(const Abandon&) const = default;
};

/// The sender has caught the receiver at this, and ends the game.
struct Foul {
    storage::Finding finding = storage::Finding::IllegalMove;
    bool operator==(const Foul&) const = default;
};

using Message = std::variant<Ready, Fire, Answers, Reveal, Orders, Commit, Number, Surrender, Over, Chat,
                             Rematch, Abandon, Foul>;

} // namespace gridfire::net
