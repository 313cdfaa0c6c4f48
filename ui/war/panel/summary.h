#pragma once

#include "ui/kit/widgets/card.h"
#include "ui/war/words/war_names.h"
#include "war/rules/observation.h"

namespace gridfire::ui::war_view {

/// How a finished game went: its result, the player's tally, and both armies over time.
class WarSummary : public kit::Card {
    Q_OBJECT

public:
    /// `view` must have an outcome.
    WarSummary(const war::Observation& view, const std::vector<PerSeat<int>>& armyValues,
               const People& people, QWidget* parent = nullptr);
};

} // namespace gridfire::ui::war_view
