#pragma once

#include "ui/kit/widgets/move_log.h"
#include "ui/war/words/war_names.h"
#include "war/play/standing_orders.h"
#include "war/rules/events.h"

namespace gridfire::ui::war_view {

struct WarLogLine {
    QString text;
    kit::MoveLog::Side doer = kit::MoveLog::Side::Neither; ///< Neither, for the weather and the like.
    std::size_t event = 0;                                 ///< The index of the first event that it tells of.
};

/// The events as sentences for the log, told to `viewer`, in order. The steps of a march make one sentence,
/// and routine events, such as income, make none.
std::vector<WarLogLine> narrate(const war::SeenEvents& events, Seat viewer, const People& people);

/// "The enemy base has fallen." Two people read it together, so for them it gives a name and no "you".
QString endingText(war::Outcome outcome, Seat viewer, const People& people);

/// A sentence for each reason, the gravest last, with the cells of the units that it holds for.
QString describeEndedOrders(const control::EndedOrders& ended);

} // namespace gridfire::ui::war_view
