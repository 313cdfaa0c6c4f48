#include "war/campaign/progress.h"

#include <algorithm>

namespace gridfire::storage {

Progress::Progress(const std::vector<GameSummary>& games)
{
    for (const GameSummary& game : games) {
        const auto scenario = scenarioOf(game);
        const std::optional<int> mission = scenario ? scenario->mission : std::nullopt;
        if (!mission || *mission > kMissionCount || game.verdict != Verdict::Won)
            continue;
        const auto index = static_cast<std::size_t>(*mission - 1);
        won_[index] = true;
        medals_[index] = std::max(medals_[index], scenario->medal);
    }
}

int Progress::next() const
{
    return std::min(kMissionCount, 1 + static_cast<int>(std::ranges::find(won_, false) - won_.begin()));
}

} // namespace gridfire::storage
