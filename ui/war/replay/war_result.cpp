#include "ui/war/replay/war_result.h"

#include "ui/war/campaign/campaign.h"
#include "ui/war/replay/turning_point_words.h"
#include "ui/war/words/goal_words.h"
#include "ui/war/words/narration.h"
#include "war/campaign/progress.h"

#include <QCoreApplication>

namespace gridfire::ui::war_view {

namespace {

using result::GameResult;

class WarResult {
    Q_DECLARE_TR_FUNCTIONS(WarResult)

public:
    static void addPlay(GameResult& result, const storage::WarBody& body, const war::Game& game)
    {
        const int rounds = result.summary.length;
        if (result.sentence.isEmpty())
            result.sentence =
                result.isYou(result.winner)
                    ? tr("You won in %n round(s).", nullptr, rounds)
                    : tr("%1 won in %n round(s).", nullptr, rounds).arg(result.sides[result.winner].name);
        for (const Seat side : kSeats) {
            const int lost = game.state().sides[result.seats[side]].tally.unitsLost();
            result.facts.push_back({tr("Units lost"), QString::number(lost), result.sides[side].name, true});
        }
        const Seat learner = result.betweenPeople() ? opponentOf(result.winner) : Seat::First;
        result.pupil = result.seats[learner];
        result.lessonsHeading = result.betweenPeople()
                                    ? tr("Turning points for %1").arg(result.sides[learner].name)
                                    : tr("Turning points");
        for (const war::TurningPoint& point : war::turningPointsOf(body.setup, body.moves, result.pupil))
            result.lessons.push_back({result::describeTurningPoint(point), point.position});
    }

    static void addScenario(GameResult& result, const storage::ScenarioNotes& notes,
                            const war::Outcome& outcome)
    {
        const std::optional<int> mission = notes.mission;
        const storage::Medal medal = scenarioOf(result.summary)->medal;
        const bool won = result.summary.verdict == storage::Verdict::Won;
        result.emblem = medalArt(medal);
        result.others = {tr("Campaign"), campaign::showCampaign};
        if (mission && won && *mission < storage::kMissionCount)
            result.next = {tr("Next mission"), [next = *mission + 1](shell::MainWindow& window) {
                               campaign::startMission(window, next);
                           }};
        if (!won && !result.betweenPeople())
            result.sentence = endingText(outcome, result.seats.first, std::nullopt);
        if (result.summary.header.assisted && !result.betweenPeople())
            result.caveat = tr("This game was assisted, so it earns no medal.");
        if (!result.caveat.isEmpty() && won && mission == storage::kMissionCount)
            result.caveat.prepend(tr("The campaign is won.") + ' ');
        if (medal != storage::Medal::None)
            result.honour = honour(notes, medal);
    }

private:
    static QString honour(const storage::ScenarioNotes& notes, storage::Medal medal)
    {
        using storage::Medal;
        QStringList honours{medalName(medal) + '!'};
        if (medal != Medal::Gold)
            honours << describePar(notes,
                                   medal == Medal::Bronze && notes.silver ? Medal::Silver : Medal::Gold);
        if (notes.mission == storage::kMissionCount)
            honours << tr("The campaign is won.");
        honours.removeAll(QString());
        return honours.join('\n');
    }
};

} // namespace

void describeWar(const storage::Record& finished, GameResult& result)
{
    const auto& body = finished.body.as<storage::WarBody>();
    const war::Game game = storage::replay(body);
    WarResult::addPlay(result, body, game);
    if (body.notes)
        WarResult::addScenario(result, *body.notes, game.outcome().value());
}

} // namespace gridfire::ui::war_view
