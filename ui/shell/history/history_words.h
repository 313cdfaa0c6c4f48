#pragma once

#include "ui/opponents/profile.h"

namespace gridfire::ui::history {

/// What the history and the statistics call things.
class HistoryWords {
    Q_DECLARE_TR_FUNCTIONS(HistoryWords)

public:
    /// Different rules get different names.
    static QString rules(const storage::Ruleset& rules);
    /// For a scenario, its title.
    static QString rules(const storage::GameSummary& game);
    /// "Admiral", or "Ann against Bob". Plain text.
    static QString opponent(const storage::Opponent& opponent);
    static QString result(const storage::GameSummary& game);
};

} // namespace gridfire::ui::history
