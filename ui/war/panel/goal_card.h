#pragma once

#include "ui/kit/widgets/card.h"
#include "war/record/scenario_notes.h"

class QLabel;

namespace gridfire::ui::war_view {

/// A scenario's title, its goals and what is left of them. The briefing is one click away.
class GoalCard : public kit::Card {
    Q_OBJECT

public:
    explicit GoalCard(const storage::ScenarioNotes& notes, QWidget* parent = nullptr);

    void present(const war::Observation& view);

private:
    QLabel* goals_;
};

} // namespace gridfire::ui::war_view
