#pragma once

#include "war/record/summary.h"

namespace gridfire::storage {

inline constexpr int kMissionCount = 10;

/// How far the campaign has got. It is worked out from the history, and resetting the statistics leaves it.
class Progress {
public:
    Progress() = default;
    explicit Progress(const std::vector<GameSummary>& games);

    // Missions count from 1.
    Medal medal(int mission) const { return medals_.at(static_cast<std::size_t>(mission - 1)); }
    /// An assisted win earns no medal, but does open the next mission.
    bool won(int mission) const { return won_.at(static_cast<std::size_t>(mission - 1)); }
    bool open(int mission) const { return mission == 1 || won(mission - 1) || won(mission); }
    /// The first that has not been won, or else the last.
    int next() const;

private:
    std::array<Medal, kMissionCount> medals_{};
    std::array<bool, kMissionCount> won_{};
};

/// The scenario in resources/campaign, which is built in. `number` is from 1 to kMissionCount.
Record missionScenario(int number);

} // namespace gridfire::storage
