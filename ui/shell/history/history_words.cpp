#include "ui/shell/history/history_words.h"

#include "ui/shell/game_module.h"

namespace gridfire::ui::history {

QString HistoryWords::rules(const storage::Ruleset& rules)
{
    return shell::moduleOf(rules.kind).rulesName(rules);
}

QString HistoryWords::rules(const storage::GameSummary& game)
{
    const QString title = shell::moduleOf(game.kind()).scenarioWords(game).title;
    return title.isEmpty() && !game.scenario ? rules(game.rules) : title;
}

QString HistoryWords::opponent(const storage::Opponent& opponent)
{
    const auto* pair = std::get_if<storage::Pair>(&opponent);
    if (pair == nullptr)
        return opponents::profileOf(opponent).name;
    const storage::Pair names = opponents::namesFrom(*pair);
    return tr("%1 against %2").arg(names.first, names.second);
}

QString HistoryWords::result(const storage::GameSummary& game)
{
    const QString honour = shell::moduleOf(game.kind()).scenarioWords(game).honour;
    const Seat winner = game.verdict == storage::Verdict::Won ? Seat::First : Seat::Second;
    QString verdict = tr("Unfinished");
    if (game.finished() && game.pair() != nullptr)
        //: %1 is a person's name.
        verdict = tr("Winner: %1").arg(opponents::namesFrom(*game.pair())[winner]);
    else if (!honour.isEmpty())
        verdict = tr("Won") + " · " + honour;
    else if (game.verdict == storage::Verdict::Won)
        verdict = game.kind()->solitary() ? tr("Solved") : tr("Won");
    else if (game.verdict == storage::Verdict::Lost)
        verdict = game.surrendered ? tr("Surrendered") : tr("Lost");
    //: %1 is "Won", "Lost" or the like. The player took a hint, or played on from a replay.
    return game.header.assisted ? tr("%1 (assisted)").arg(verdict) : verdict;
}

} // namespace gridfire::ui::history
