#pragma once

#include "battleship/fleet.h"

#include <QString>

#include <array>
#include <cstdint>

namespace gridfire::storage {

/// 128 secret bits. Without them, a player could find the fleet by hashing one layout after another.
using Salt = std::array<std::uint8_t, 16>;

/// From the system's random source, never from the game's seed.
Salt newSalt();
QString toHex(const Salt& salt);

/// Proof that a fleet never moved: show `digest` before the first shot, and the rest after the last.
struct Commitment {
    QString text;    ///< The ships, then the salt.
    QString digest;  ///< The SHA-256 of the text, in lower-case hexadecimal.
    QString command; ///< A shell line that prints the digest.
};

Commitment commitTo(const battleship::Fleet& fleet, const Salt& salt);

} // namespace gridfire::storage
