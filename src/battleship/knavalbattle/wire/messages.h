#pragma once

#include "battleship/rules/fleet.h"
#include "battleship/rules/hit_map.h"
#include "battleship/rules/rules.h"

#include <QString>

#include <optional>
#include <variant>
#include <vector>

namespace gridfire::net::knavalbattle {

inline constexpr int kLongestNickname = 40;
inline constexpr int kLongestChatLine = 500;

struct Header {
    QString protocolVersion = "0.1.0";
    friend bool operator==(const Header&, const Header&) = default;
};

struct Options {
    BoardSize board;
    std::vector<int> fleet; ///< The longest ship first.
    battleship::Contact contact = battleship::Contact::Touch;
    friend bool operator==(const Options&, const Options&) = default;
};

/// Also tells the other side to lay out its fleet.
struct Nickname {
    QString name;
    friend bool operator==(const Nickname&, const Nickname&) = default;
};

struct FleetPlaced {
    friend bool operator==(const FleetPlaced&, const FleetPlaced&) = default;
};

struct Fire {
    Cell cell;
    friend bool operator==(const Fire&, const Fire&) = default;
};

struct Report {
    Cell cell;
    bool hit = false;
    std::optional<battleship::Ship> sunk;
    friend bool operator==(const Report&, const Report&) = default;
};

/// From the winner, if it has noticed.
struct GameOver {
    std::vector<battleship::Ship> afloat;
    friend bool operator==(const GameOver&, const GameOver&) = default;
};

struct Chat {
    QString name;
    QString text;
    friend bool operator==(const Chat&, const Chat&) = default;
};

/// A restart, or a type that no known version sends.
struct Ignored {
    friend bool operator==(const Ignored&, const Ignored&) = default;
};

using Message = std::variant<Header, Options, Nickname, FleetPlaced, Fire, Report, GameOver, Chat, Ignored>;

/// The numbers in <msgtype>.
enum class MessageType {
    Header = 0,
    Nickname = 2,
    FleetPlaced = 3,
    Fire = 4,
    Report = 5,
    GameOver = 6,
    Restart = 7,
    Chat = 8,
    Options = 9,
};

/// The numbers in <fieldstate>.
enum class FieldState { Hit = 1, Miss = 99 };

} // namespace gridfire::net::knavalbattle
