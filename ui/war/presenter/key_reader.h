#pragma once

#include "common/cell.h"

#include <QString>

#include <variant>

namespace gridfire::ui::war_view {

enum class KeyCommand {
    BuildSoldier,
    BuildTank,
    BuildArtillery,
    NextUnit,
    NextTarget,
    Threats,
    MarchOn,
    TurnBlock,
    CancelOrder,
    SelectType,
    ToggleSelected,
    FireAtWill,
};

/// Typed as a cell, but not on the map: "K3".
struct NoSuchCell {
    QString name;
    bool operator==(const NoSuchCell&) const = default;
};

/// Tells commands from the names of cells, which share their letters and digits.
class KeyReader {
public:
    /// Nothing, for a key that is the board's or nobody's.
    using Meaning = std::variant<std::monostate, KeyCommand, NoSuchCell>;

    explicit KeyReader(BoardSize map) : map_(map) {}

    /// `key` is as a Latin keyboard labels it, and `typed` what it would add to a cell's name.
    Meaning read(Qt::Key key, QChar typed, Qt::KeyboardModifiers modifiers);
    /// Whether the last key was part of the name of a cell, whatever else it meant.
    bool spelling() const { return !spelt_.isEmpty(); }
    /// The next digit belongs to no cell.
    void reset() { spelt_.clear(); }

private:
    Meaning extendRow(QChar digit);

    BoardSize map_;
    QString spelt_; ///< A letter, and the digits since.
};

} // namespace gridfire::ui::war_view
