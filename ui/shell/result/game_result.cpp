#include "ui/shell/result/game_result.h"

#include "ui/opponents/choice.h"
#include "ui/opponents/scores.h"
#include "ui/shell/game_module.h"

#include <QCoreApplication>

namespace gridfire::ui::result {

namespace {

class ResultWords {
    Q_DECLARE_TR_FUNCTIONS(ResultWords)

public:
    static void addOutcome(GameResult& result)
    {
        const storage::GameSummary& game = result.summary;
        const Seat loser = opponentOf(result.winner);
        if (result.betweenPeople())
            result.headline = tr("%1 wins!").arg(result.sides[result.winner].name);
        else if (game.kind()->solitary())
            result.headline = tr("Solved!");
        else
            result.headline = result.celebrated ? tr("Victory!") : tr("Defeat");
        if (game.surrendered)
            result.sentence = result.isYou(loser) ? tr("You surrendered.")
                                                  : tr("%1 surrendered.").arg(result.sides[loser].name);
        if (game.header.assisted)
            result.caveat = !game.againstComputer() ? tr("This game was assisted.")
                                                    : tr("This game was assisted, so it sets no record.");
    }

    static void addVerdict(GameResult& result, const storage::Record& record)
    {
        result.verdict = opponents::verdictOn(record);
        result.foul = record.network && storage::isFoul(record.network->fairPlay.finding);
        if (result.foul && result.summary.surrendered && result.celebrated)
            result.sentence = tr("You win by forfeit.");
    }

    static void addStandings(GameResult& result, const std::optional<storage::Standings>& standings)
    {
        const storage::GameSummary& game = result.summary;
        int best = 0;
        int streak = 0;
        if (standings) {
            const storage::Standings after = standings->after(game);
            const storage::Score series = after.series();
            result.score = {series.won, series.lost};
            best = after.personalBest(game.rules).value_or(0);
            streak = result.streak ? result.streak(after) : after.streak(game.kind());
            if (game.againstComputer())
                result.honour = honour(game, standings->before(game), after);
        }
        if (!game.againstComputer())
            return;
        const auto valueOf = [&](int number, const QString& text) {
            if (!standings)
                return QString(kPendingValue);
            return number > 0 ? text : QString();
        };
        const shell::GameWords words = shell::moduleOf(game.kind()).words();
        const bool solitary = game.kind()->solitary();
        const QString streakText = valueOf(streak, QString::number(streak));
        result.facts.push_back({solitary ? tr("Best") : tr("Best win"), valueOf(best, words.figureFor(best)),
                                words.lengthUnit(best)});
        if (result.streak)
            result.facts.push_back({tr("Days in a row"), streakText});
        else if (!solitary)
            result.facts.push_back({tr("Winning streak"), streakText, tr("win(s)", nullptr, streak)});
    }

private:
    static QString honour(const storage::GameSummary& game, const storage::Standings& before,
                          const storage::Standings& after)
    {
        QStringList honours;
        if (after.hasBeaten(game.opponent) && !before.hasBeaten(game.opponent) && !game.kind()->solitary())
            honours << tr("Your first win at this level!");
        const auto old = before.personalBest(game.rules);
        if (old && after.personalBest(game.rules) != old)
            honours << tr("A new personal best! The old one was %1.")
                           .arg(shell::moduleOf(game.kind()).words().figureFor(*old));
        return honours.join(' ');
    }
};

} // namespace

std::optional<GameResult> resultOf(const storage::Record& finished)
{
    const auto summary = storage::summarise(finished);
    if (!summary)
        return std::nullopt;
    const bool won = summary->verdict == storage::Verdict::Won;
    const Seat own = viewingSeat(finished.seats);
    GameResult result{.summary = *summary,
                      .sides = opponents::playersOf(summary->opponent),
                      .seats = {own, opponentOf(own)},
                      .winner = won ? Seat::First : Seat::Second,
                      .celebrated = won || summary->pair() != nullptr};
    result.score[result.winner] = 1;
    if (!summary->scenario)
        result.suggested = opponents::levelFrom(summary->kind(), summary->opponent, won ? 1 : -1);
    ResultWords::addOutcome(result);
    shell::moduleOf(summary->kind()).describeResult(finished, result);
    return result;
}

GameResult withLatest(GameResult result, const storage::Record& record,
                      const std::optional<storage::Standings>& standings)
{
    ResultWords::addVerdict(result, record);
    if (!result.summary.scenario)
        ResultWords::addStandings(result, standings);
    return result;
}

} // namespace gridfire::ui::result
