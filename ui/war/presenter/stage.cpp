#include "ui/war/presenter/stage.h"

#include "war/rules/orders.h"

namespace gridfire::ui::war_view {

std::optional<war::Phase> openPhase(const war::Observation& view)
{
    for (const war::Phase phase : {war::Phase::Build, war::Phase::Move, war::Phase::Attack}) {
        if (war::hasOrdersLeft(view, phase))
            return phase;
    }
    return std::nullopt;
}

} // namespace gridfire::ui::war_view
