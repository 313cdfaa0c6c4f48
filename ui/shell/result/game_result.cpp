#include "ui/shell/result/game_result.h"

#include "ui/opponents/scores.h"
#include "ui/shell/game_module.h"

namespace gridfire::ui::result {
namespace {

struct ResultWords {
    Q_DECLARE_TR_FUNCTIONS(ResultWords)
};

QString honourOf(const storage::GameSummary& game, const storage::Standings& before,
                 const storage::Standings& after)
{
    QStringList honours;
    if (after.hasBeaten(game.opponent) && !before.hasBeaten(game.opponent) && !game.kind()->solitary())
        honours << ResultWords::tr("Your first win at this level!");
    const auto old = before.personalBest(game.rules);
    if (old && after.personalBest(game.rules) != old)
        honours << ResultWords::tr("A new personal best! The old one was %1.")
                       .arg(shell::moduleOf(game.kind()).words().figureFor(*old));
    return honours.join(' ');
}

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

    const Seat loser = opponentOf(result.winner);
    if (result.betweenPeople())
        result.headline = ResultWords::tr("%1 wins!").arg(result.sides[result.winner].name);
    else if (summary->kind()->solitary())
        result.headline = ResultWords::tr("Solved!");
    else
        result.headline = result.celebrated ? ResultWords::tr("Victory!") : ResultWords::tr("Defeat");
    if (summary->surrendered)
        result.sentence = result.isYou(loser)
                              ? ResultWords::tr("You surrendered.")
                              : ResultWords::tr("%1 surrendered.").arg(result.sides[loser].name);
    if (summary->header.assisted)
        result.caveat = !summary->againstComputer()
                            ? ResultWords::tr("This game was assisted.")
                            : ResultWords::tr("This game was assisted, so it sets no record.");
    shell::moduleOf(summary->kind()).describeResult(finished, result);
    return result;
}

GameResult withLatest(GameResult result, const storage::Record& record,
                      const std::optional<storage::Standings>& standings)
{
    result.verdict = opponents::verdictOn(record);
    result.foul = record.network && storage::isFoul(record.network->fairPlay.finding);
    if (result.foul && result.summary.surrendered && result.celebrated)
        result.sentence = ResultWords::tr("You win by forfeit.");
    if (result.summary.scenario)
        return result;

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
            result.honour = honourOf(game, standings->before(game), after);
    }
    if (!game.againstComputer())
        return result;
    const auto valueOf = [&](int number, const QString& text) {
        if (!standings)
            return QString(kPendingValue);
        return number > 0 ? text : QString();
    };
    const shell::GameWords words = shell::moduleOf(game.kind()).words();
    const bool solitary = game.kind()->solitary();
    const QString streakText = valueOf(streak, QString::number(streak));
    result.facts.push_back({solitary ? ResultWords::tr("Best") : ResultWords::tr("Best win"),
                            valueOf(best, words.figureFor(best)), words.lengthUnit(best)});
    if (result.streak)
        result.facts.push_back({ResultWords::tr("Days in a row"), streakText});
    else if (!solitary && !game.header.assisted)
        result.facts.push_back(
            {ResultWords::tr("Winning streak"), streakText, ResultWords::tr("win(s)", nullptr, streak)});
    return result;
}

} // namespace gridfire::ui::result
