#pragma once

#include "common/cell.h"
#include "war/rules/unit_types.h"

#include <QString>

#include <variant>

namespace gridfire::ui::war_view {

/// The digit that builds such a unit.
constexpr int buildKeyOf(war::UnitType type)
{
    static_assert(war::kUnitTypes.size() <= 9);
    return static_cast<int>(type) + 1;
}

/// Typed as a cell, but not on the map: "K3".
struct NoSuchCell {
    QString name;
    bool operator==(const NoSuchCell&) const = default;
};

/// Tells commands from the names of cells, which share their letters and digits.
class KeyReader {
public:
    /// A key is a command, and a type of unit is to be built. Nothing, for a key that is the board's or
    /// nobody's.
    using Meaning = std::variant<std::monostate, Qt::Key, war::UnitType, NoSuchCell>;

    explicit KeyReader(BoardSize map) : map_(map) {}

    /// `key` is as a Latin keyboard labels it, and `typed` what it would add to a cell's name.
    Meaning read(Qt::Key key, QChar typed, Qt::KeyboardModifiers modifiers);
    /// Whether the last key was part of the name of a cell, whatever else it meant.
    bool spelling() const { return !spelt_.isEmpty(); }
    /// The next digit belongs to no cell.
    void reset() { spelt_.clear(); }

private:
    BoardSize map_;
    QString spelt_; ///< A letter, and the digits since.
};

} // namespace gridfire::ui::war_view
