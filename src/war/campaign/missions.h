#pragma once

#include "war/campaign/progress.h"
#include "war/record/body.h"

namespace gridfire::storage {

/// The scenario in resources/campaign, which is built in. `number` is from 1 to kMissionCount.
Record missionScenario(int number);

} // namespace gridfire::storage
