#include "war/campaign/campaign.h"

#include "record/codec.h"

#include <QResource>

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

// The files leave their numbers out, so that a copy of one is no mission.
Record missionScenario(int number)
{
    Record record =
        *decode(QResource(QString::asprintf(":/campaign/%02d.gridfire", number)).uncompressedData());
    record.body.as<WarBody>().notes->mission = number;
    return record;
}

} // namespace gridfire::storage
