#pragma once

#include "record/record.h"
#include "war/campaign/progress.h"

namespace gridfire::storage {

/// The scenario in resources/campaign, which is built in. `number` is from 1 to kMissionCount.
Record missionScenario(int number);

} // namespace gridfire::storage
