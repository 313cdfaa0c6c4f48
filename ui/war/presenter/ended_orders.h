#pragma once

#include "war/play/standing_orders.h"

#include <QString>

namespace gridfire::ui::war_view {

/// A sentence for each reason, the gravest last, with the cells of the units that it holds for.
QString describeEndedOrders(const control::EndedOrders& ended);

} // namespace gridfire::ui::war_view
