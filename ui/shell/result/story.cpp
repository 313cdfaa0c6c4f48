#include "ui/shell/result/story.h"

#include "ui/kit/widgets/percent.h"
#include "ui/opponents/choice.h"
#include "ui/opponents/verdict.h"
#include "ui/war/replay/turning_point_words.h"
#include "ui/war/words/goal_words.h"
#include "ui/war/words/narration.h"

#include <QCoreApplication>

namespace gridfire::ui::result {
namespace {

class ResultStory {
    Q_DECLARE_TR_FUNCTIONS(ResultStory)

public:
    ResultStory(const storage::Record& record, const Retrospect& game, const Findings& findings)
        : record_(record), game_(game.summary), war_(game.war), findings_(findings),
          twoPeople_(game_.pair() != nullptr)
    {
        const bool won = game_.verdict == storage::Verdict::Won;
        story_.celebrated = won || twoPeople_;
        story_.sides = opponents::playersOf(game_.opponent);
        story_.winner = won ? Seat::First : Seat::Second;
        story_.score[story_.winner] = 1;
        story_.suggested = opponents::levelFrom(game_.kind(), game_.opponent, won ? 1 : -1);
    }

    Story tell()
    {
        if (twoPeople_)
            story_.headline = tr("%1 wins!").arg(nameOf(story_.winner));
        else
            story_.headline = story_.celebrated ? tr("Victory!") : tr("Defeat");
        std::visit([this](const auto& body) { tellPlay(body); }, record_.body);
        if (game_.surrendered)
            story_.sentence = isYou(opponentOf(story_.winner))
                                  ? tr("You surrendered.")
                                  : tr("%1 surrendered.").arg(nameOf(opponentOf(story_.winner)));
        story_.verdict = opponents::verdictOn(record_);
        story_.foul = record_.network && storage::isFoul(record_.network->fairPlay.finding);
        if (story_.foul && game_.surrendered && story_.celebrated)
            story_.sentence = tr("You win by forfeit.");
        if (game_.header.assisted)
            story_.caveat = !game_.againstComputer() ? tr("This game was assisted.")
                                                     : tr("This game was assisted, so it sets no record.");
        if (game_.scenario)
            tellScenario(std::get<storage::WarBody>(record_.body));
        else
            tellStandings();
        return story_;
    }

private:
    static QString pending() { return "…"; }
    static QString nothing() { return "–"; }

    bool isYou(Seat side) const { return !twoPeople_ && side == Seat::First; }
    QString nameOf(Seat side) const { return story_.sides[side].name; }
    Seat seatOf(Seat side) const
    {
        const Seat own = storage::viewingSeat(record_.seats);
        return side == Seat::First ? own : opponentOf(own);
    }

    void tellPlay(const storage::BattleshipBody& body)
    {
        const battleship::Battle battle = storage::battleOf(body).value();
        const Seat winner = seatOf(story_.winner);
        const auto shots = static_cast<int>(battle.hitMapOf(winner).shots().size());
        const auto sunk = std::ranges::count(battle.hitMapOf(opponentOf(winner)).shots(),
                                             battleship::Answer::Sunk, &battleship::Shot::answer);
        story_.sentence = isYou(story_.winner)
                              ? tr("You won in %n shot(s).", nullptr, shots)
                              : tr("%1 won in %n shot(s).", nullptr, shots).arg(nameOf(story_.winner));
        //: The winner's ships.
        story_.sentence += ' ' + tr("Ships still afloat: %1 of %2.")
                                     .arg(QString::number(body.rules.shipCount() - sunk),
                                          QString::number(body.rules.shipCount()));
        tellShooting(Seat::First, battle.hitMapOf(seatOf(Seat::First)));
        if (twoPeople_)
            tellShooting(Seat::Second, battle.hitMapOf(seatOf(Seat::Second)));
    }

    void tellShooting(Seat side, const battleship::HitMap& map)
    {
        const auto shots = static_cast<int>(map.shots().size());
        const QString skill =
            findings_.skill ? kit::percentText((*findings_.skill)[seatOf(side)]) : pending();
        const QString accuracy = kit::percentText(static_cast<double>(map.hitCount()) / std::max(1, shots));
        //: Hits, of shots fired.
        const QString hits = tr("%1 of %n shot(s)", nullptr, shots).arg(map.hitCount());
        story_.facts.push_back(
            {tr("Accuracy"), shots == 0 ? nothing() : accuracy, twoPeople_ ? nameOf(side) : hits});
        story_.facts.push_back({tr("Skill"), shots == 0 ? nothing() : skill,
                                twoPeople_ ? nameOf(side) : tr("of the best odds")});
    }

    void tellPlay(const storage::WarBody& /*body*/)
    {
        story_.sentence =
            isYou(story_.winner)
                ? tr("You won in %n round(s).", nullptr, game_.length)
                : tr("%1 won in %n round(s).", nullptr, game_.length).arg(nameOf(story_.winner));
        for (const Seat side : kSeats)
            story_.facts.push_back(
                {tr("Units lost"), QString::number(war_->unitsLost[seatOf(side)]), nameOf(side)});
        story_.pupil = war_->pupil;
        story_.lessonsHeading = twoPeople_
                                    ? tr("Turning points for %1").arg(nameOf(opponentOf(story_.winner)))
                                    : tr("Turning points");
        for (const war::TurningPoint& point : war_->turningPoints)
            story_.lessons.push_back({describeTurningPoint(point), point.position});
    }

    void tellScenario(const storage::WarBody& body)
    {
        using storage::Medal;
        const std::optional<int> mission = body.notes->mission;
        const bool won = game_.verdict == storage::Verdict::Won;
        story_.scenario = true;
        story_.suggested.reset();
        story_.medal = game_.scenario->medal;
        if (mission && won && *mission < storage::kMissionCount)
            story_.nextMission = *mission + 1;
        if (!won && !twoPeople_)
            story_.sentence = war_view::endingText(war_->outcome, seatOf(Seat::First), std::nullopt);
        if (game_.header.assisted && !twoPeople_)
            story_.caveat = tr("This game was assisted, so it earns no medal.");
        if (!story_.caveat.isEmpty() && won && mission == storage::kMissionCount)
            story_.caveat.prepend(tr("The campaign is won.") + ' ');
        if (story_.medal == Medal::None)
            return;
        QStringList honours{war_view::medalName(story_.medal) + '!'};
        if (story_.medal != Medal::Gold)
            honours << war_view::describePar(*body.notes, story_.medal == Medal::Bronze && body.notes->silver
                                                              ? Medal::Silver
                                                              : Medal::Gold);
        if (mission == storage::kMissionCount)
            honours << tr("The campaign is won.");
        honours.removeAll(QString());
        story_.honour = honours.join('\n');
    }

    void tellStandings()
    {
        QString best = pending();
        QString streak = pending();
        if (findings_.standings) {
            const storage::Standings after = findings_.standings->after(game_);
            const storage::Score series = after.series();
            story_.score = {series.won, series.lost};
            const auto length = after.personalBest(game_.rules);
            best = length ? QString::number(*length) : nothing();
            streak = QString::number(after.streak(game_.kind()));
            if (game_.againstComputer())
                story_.honour = honour(findings_.standings->before(game_), after);
        }
        if (!game_.againstComputer())
            return;
        const bool war = game_.kind() == storage::GameKind::War;
        story_.facts.push_back({tr("Best win"), best, war ? tr("rounds") : tr("shots")});
        story_.facts.push_back({tr("Winning streak"), streak, tr("in a row")});
    }

    QString honour(const storage::Standings& before, const storage::Standings& after) const
    {
        QStringList honours;
        if (after.hasBeaten(game_.opponent) && !before.hasBeaten(game_.opponent))
            honours << tr("Your first win at this level!");
        const auto old = before.personalBest(game_.rules);
        if (old && after.personalBest(game_.rules) != old)
            honours << tr("A new personal best! It was %1.").arg(*old);
        return honours.join(' ');
    }

    const storage::Record& record_;
    const storage::GameSummary& game_;
    const std::optional<WarCourse>& war_;
    const Findings& findings_;
    bool twoPeople_;
    Story story_;
};

} // namespace

Story tellStory(const storage::Record& record, const Retrospect& game, const Findings& findings)
{
    return ResultStory(record, game, findings).tell();
}

} // namespace gridfire::ui::result
