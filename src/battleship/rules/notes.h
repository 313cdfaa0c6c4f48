#pragma once

#include "common/cell.h"
#include "common/names.h"

#include <map>

namespace gridfire::battleship {

/// A guess that the player pencils on an open cell. The rules take no notice of it.
enum class Note { Ship, Water };
inline constexpr Names<Note, 2> kNoteNames{{"ship", "water"}};

using Notes = std::map<Cell, Note>;

} // namespace gridfire::battleship
