#pragma once

#include "ui/kit/theme/art.h"
#include "ui/kit/widgets/card.h"
#include "ui/war/words/war_names.h"
#include "war/rules/observation.h"

class QLabel;
class QProgressBar;

namespace gridfire::ui::war_view {

/// The state of the war at a glance: round, weather, resources, army, both bases and the goal.
class WarOverview : public kit::Card {
    Q_OBJECT

public:
    WarOverview(Seat viewer, const People& people);

    void present(const war::Observation& view);

private:
    class Icon;

    kit::Art art_;
    QLabel* round_;
    Icon* weatherIcon_;
    QLabel* weather_;
    Icon* forecastIcon_;
    QLabel* forecast_;
    Icon* coin_;
    QLabel* resources_;
    QLabel* income_;
    QLabel* army_;
    QLabel* goal_;
    QProgressBar* ownBase_;
    QProgressBar* enemyBase_;
};

} // namespace gridfire::ui::war_view
