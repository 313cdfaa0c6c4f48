#include "ui/shell/history/history_words.h"

#include "ui/battleship/battleship_settings.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui/battleship/waters/house_presets.h"
#include "ui/opponents/people.h"
#include "ui/war/words/goal_words.h"
#include "ui/war/words/war_names.h"

namespace gridfire::ui::history {

QString HistoryWords::game(storage::GameKind kind)
{
    return kind == storage::GameKind::Battleship ? battleship_view::BattleshipWords::title()
                                                 : war_view::warTitle();
}

QString HistoryWords::rules(const storage::Ruleset& rules)
{
    const auto* variant = std::get_if<war::Variant>(&rules);
    return variant != nullptr ? war_view::variantName(*variant) : name(std::get<battleship::Rules>(rules));
}

QString HistoryWords::rules(const storage::GameSummary& game)
{
    return game.scenario ? war_view::scenarioTitle(game.scenario->title, game.scenario->mission)
                         : rules(game.rules);
}

QString HistoryWords::name(const battleship::Rules& rules)
{
    const battleship::Preset preset = battleship::presetOf(rules);
    QStringList parts{battleship_view::rulesName(rules)};
    const auto ready = battleship_view::housePresetOf(rules);
    if (preset == battleship::Preset::House && !ready) {
        parts << QString("%1×%2").arg(QString::number(rules.board.width), QString::number(rules.board.height))
              << battleship_view::shipLengthsText(rules.fleet)
              << battleship_view::BattleshipWords::name(rules.contact);
    }
    if (rules != (ready ? battleship_view::houseRules(*ready) : battleship::presetRules(preset)))
        parts << battleship_view::BattleshipWords::name(rules.turn);
    return parts.join(" · ");
}

QString HistoryWords::opponent(const storage::Opponent& opponent)
{
    const auto* pair = std::get_if<storage::Pair>(&opponent);
    if (pair == nullptr)
        return profile(opponent).name;
    const storage::Pair names = opponents::namesFrom(*pair);
    return tr("%1 against %2").arg(names.first, names.second);
}

opponents::Profile HistoryWords::profile(const storage::Opponent& opponent)
{
    return std::holds_alternative<storage::Pair>(opponent) ? opponents::twoPeopleProfile()
                                                           : opponents::profileOf(opponent);
}

QString HistoryWords::result(const storage::GameSummary& game, const storage::Pair& names)
{
    const Seat winner = game.verdict == storage::Verdict::Won ? Seat::First : Seat::Second;
    //: %1 is a person's name.
    return tr("Winner: %1").arg(names[winner]);
}

QString HistoryWords::result(const storage::GameSummary& game)
{
    QString verdict = tr("Unfinished");
    if (game.finished() && game.pair() != nullptr)
        verdict = result(game, opponents::namesFrom(*game.pair()));
    else if (game.scenario && game.scenario->medal != storage::Medal::None)
        verdict = tr("Won") + " · " + war_view::medalName(game.scenario->medal);
    else if (game.verdict == storage::Verdict::Won)
        verdict = tr("Won");
    else if (game.verdict == storage::Verdict::Lost)
        verdict = game.surrendered ? tr("Surrendered") : tr("Lost");
    //: %1 is "Won", "Lost" or the like. The player took a hint, or played on from a replay.
    return game.header.assisted ? tr("%1 (assisted)").arg(verdict) : verdict;
}

QString HistoryWords::length(const storage::GameSummary& game)
{
    return game.kind() == storage::GameKind::Battleship ? tr("%n shot(s)", nullptr, game.length)
                                                        : tr("%n round(s)", nullptr, game.length);
}

} // namespace gridfire::ui::history
