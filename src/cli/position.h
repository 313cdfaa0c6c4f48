#pragma once

#include "battleship/record/body.h"
#include "record/record.h"
#include "war/record/body.h"

#include <QJsonObject>

#include <string>

namespace gridfire::cli {

/// Where a saved game stands.
struct Position {
    std::string rules;
    std::optional<Seat> toMove;
    std::optional<Seat> winner;
    std::string picture; ///< For people.
    QJsonObject json;    ///< For programs.
};

enum class Ships { Shown, Hidden };

Position positionOf(const storage::BattleshipBody& body, const storage::Seats& seats,
                    Ships ships = Ships::Shown);
Position positionOf(const storage::WarBody& body);

/// With nothing hidden.
inline Position positionOf(const storage::Record& record)
{
    const auto* war = record.body.find<storage::WarBody>();
    return war != nullptr ? positionOf(*war)
                          : positionOf(record.body.as<storage::BattleshipBody>(), record.seats);
}

} // namespace gridfire::cli
