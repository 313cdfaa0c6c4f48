#pragma once

#include "puzzle/rules/puzzle.h"

namespace gridfire::puzzle {

inline constexpr std::string_view kCodePrefix = "gridfire:puzzle/";

/// The puzzle, without its title, as one word: the prefix, then about fifty letters and digits. It has no
/// sign that a chat would take for formatting, and it carries a checksum.
std::string toCode(const Puzzle& puzzle);

/// Whether the prefix occurs in `text`, in any letter case.
bool mentionsCode(std::string_view text);

/// The puzzle of the first code in `text`, whatever surrounds it. Empty if there is none or it is damaged.
std::optional<Puzzle> findCode(std::string_view text);

} // namespace gridfire::puzzle
