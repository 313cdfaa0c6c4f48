#pragma once

#include "record/record.h"

#include <QString>

#include <optional>

namespace gridfire::net::nearby {

enum class Program { Gridfire, KNavalBattle };

/// Its DNS-SD service type.
inline QString serviceTypeOf(Program program)
{
    return program == Program::Gridfire ? "_gridfire._tcp" : "_kbattleship._tcp";
}

/// All that a host tells its network. Nothing in it comes from the code, and anyone can claim any of it.
struct Game {
    QString name; ///< Of the player. Plain text on one line.
    Program program = Program::Gridfire;
    std::optional<storage::GameKind> kind;
    QString address; ///< To advertise: the one listened on, or empty for all.
    quint16 port = 0;

    friend bool operator==(const Game&, const Game&) = default;
};

} // namespace gridfire::net::nearby
