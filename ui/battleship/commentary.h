#pragma once

#include "battleship/rules/battle.h"
#include "record/occupant.h"
#include "ui/kit/widgets/move_log.h"
#include "ui/kit/widgets/status_line.h"

namespace gridfire::ui::battleship_view {

struct LogLine {
    QString text;
    kit::MoveLog::Side side{};
    kit::MoveLog::Stress stress{};
};

LogLine logLineOf(const battleship::Rules& rules, const battleship::Event& event, const storage::Seats& seats,
                  Seat viewer);

struct Comment {
    /// For the eye: what the last shots did, then who is to fire.
    kit::StatusLine::Message banner;
    /// For screen readers and tools, whose phrases do not change: whose turn it is, after every shot's
    /// answer.
    kit::StatusLine::Message spoken;
};

/// Puts a battle into words, for one person against a computer or a friend, or for two people by name.
/// Only the view's events, winner and seat to move need be in step, so it can be cut back to an earlier
/// moment. `unmarked` is how many more targets the mover's salvo needs.
Comment commentOn(const battleship::Observation& view, const storage::Seats& seats,
                  std::optional<int> unmarked, bool tossed);

} // namespace gridfire::ui::battleship_view
