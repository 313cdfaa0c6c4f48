#pragma once

#include "storage/record/record.h"
#include "storage/statistics/progress.h"

namespace gridfire::storage {

/// The scenario in resources/campaign, which is built in. `number` is from 1 to kMissionCount.
Record missionScenario(int number);

} // namespace gridfire::storage
