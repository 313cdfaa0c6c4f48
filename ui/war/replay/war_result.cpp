#include "ui/shell/result/game_result.h"
#include "ui/war/war_module.h"
#include "ui/war/words/words.h"
#include "ui/war/words/words_and_art.h"
#include "war/campaign/campaign.h"
#include "war/rules/review.h"

namespace gridfire::ui::war_view {
namespace {

using result::GameResult;

class WarResult {
    Q_DECLARE_TR_FUNCTIONS(WarResult)

public:
    static void addPlay(GameResult& result, const storage::WarBody& body, const war::Game& game)
    {
        const int rounds = result.summary.length;
        // The page beside the card tells how the game ended.
        result.sentence =
            result.isYou(result.winner)
                ? tr("You won in %n round(s).", nullptr, rounds)
                : tr("%1 won in %n round(s).", nullptr, rounds).arg(result.sides[result.winner].name);
        const auto lostBy = [&](Seat side) {
            return QString("%1 (%2)")
                .arg(game.state().sides[result.seats[side]].tally.unitsLost())
                .arg(result.sides[side].name);
        };
        result.facts.push_back({tr("Units lost"), lostBy(Seat::First) + ", " + lostBy(Seat::Second)});
        const Seat learner = result.betweenPeople() ? opponentOf(result.winner) : Seat::First;
        result.pupil = result.seats[learner];
        result.lessonsHeading = result.betweenPeople()
                                    ? tr("Turning points for %1").arg(result.sides[learner].name)
                                    : tr("Turning points");
        for (const war::TurningPoint& point : war::turningPointsOf(body.setup, body.moves, result.pupil))
            //: %2 is one of the clauses that follow.
            result.lessons.push_back(
                {tr("Round %1: %2.").arg(QString::number(point.round), clauseFor(point)), point.position});
    }

    static void addScenario(GameResult& result, const storage::ScenarioNotes& notes,
                            const war::Outcome& outcome)
    {
        const std::optional<int> mission = notes.mission;
        const storage::Medal medal = scenarioOf(result.summary)->medal;
        const bool won = result.summary.verdict == storage::Verdict::Won;
        result.emblem = medalArt(medal);
        result.others = {tr("Campaign"), showCampaign};
        if (mission && won && *mission < storage::kMissionCount)
            result.next = {tr("Next mission"),
                           [next = *mission + 1](shell::MainWindow& window) { startMission(window, next); }};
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
    static QString victims(const war::PerUnitType<int>& units)
    {
        for (const war::UnitType type : war::kUnitTypes) {
            if (units[type] == units.sum())
                return Words::tr(Words::of(type).victims, nullptr, units.sum());
        }
        //: The object of "you lost" and "destroyed".
        return tr("%n unit(s)", "lost or destroyed", units.sum());
    }

    /// "you lost 3 tanks to guns that you had not scouted".
    static QString clauseFor(const war::TurningPoint& point)
    {
        using Kind = war::TurningPoint::Kind;
        const auto byCause = [&point](const QString& mixed, Phrase UnitWords::*clause) {
            return (point.cause ? Words::tr(Words::of(*point.cause).*clause) : mixed)
                .arg(victims(point.units));
        };
        switch (point.kind) {
        case Kind::Losses: return byCause(tr("you lost %1 in one turn"), &UnitWords::lostTo);
        case Kind::Ambush:
            return byCause(tr("you lost %1 to enemies that you had not scouted"),
                           &UnitWords::lostToUnscouted);
        case Kind::Kills: return byCause(tr("you destroyed %1 in one turn"), &UnitWords::destroyed);
        case Kind::VillagesLost:
            return tr("the enemy took %n village(s) and went ahead", nullptr, point.villages);
        case Kind::VillagesWon: return tr("you took %n village(s) and went ahead", nullptr, point.villages);
        case Kind::BaseReached: return tr("the enemy broke through to your base");
        case Kind::EnemyBaseReached: break;
        }
        return tr("you broke through to the enemy base");
    }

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
