#pragma once

#include "common/cell.h"

#include <optional>
#include <string>
#include <string_view>

namespace gridfire {

/// "B7": a Latin column letter, then the row counted from 1. The column must be one of the first 26.
std::string toText(Cell cell);

/// Reads "B7" or " b7 ". The caller checks that the cell is on its board.
std::optional<Cell> parseCell(std::string_view text);

} // namespace gridfire
