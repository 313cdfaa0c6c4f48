#pragma once

#include "battleship/rules/fleet.h"

namespace gridfire::ui::battleship_view {

/// The layouts that the player has been through, for undo and redo.
class DraftHistory {
public:
    /// Takes in the layout now on show, which ends any redo unless step() just gave it.
    void record(const battleship::Draft& draft);

    bool canUndo() const { return current_ > 0; }
    /// The layout before this one (-1) or after it (+1), if there is one.
    std::optional<battleship::Draft> step(int direction);

private:
    std::vector<battleship::Draft> drafts_;
    int current_ = -1;
};

} // namespace gridfire::ui::battleship_view
