#pragma once

#include "ui/kit/widgets/move_log.h"
#include "ui/war/words/narration.h"

namespace gridfire::ui::war_view {

kit::MoveLog::Side sideOf(const WarLogLine& line);

/// A log that follows a list of lines.
class WarLog : public kit::MoveLog {
public:
    using kit::MoveLog::MoveLog;

    /// Since the last call, the list must only have grown or only have shrunk, at its end.
    void present(const std::vector<WarLogLine>& lines);
};

} // namespace gridfire::ui::war_view
