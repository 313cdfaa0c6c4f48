#pragma once

#include "storage/record/record.h"

#include <QJsonObject>

#include <string>

namespace gridfire::cli {

/// Where a saved game stands, with nothing hidden.
struct Position {
    std::string rules;
    PerSeat<std::string> players;
    std::optional<Seat> toMove;
    std::optional<Seat> winner;
    std::string picture; ///< For people.
    QJsonObject json;    ///< For programs.
};

Position positionOf(const storage::BattleshipBody& body);
Position positionOf(const storage::WarBody& body);

} // namespace gridfire::cli
