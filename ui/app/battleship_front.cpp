#include "ui/app/battleship_front.h"

#include "ui/battleship/battleship_rules_text.h"
#include "ui/battleship/battleship_settings.h"
#include "ui/battleship/match_page.h"
#include "ui/battleship/new_battleship_dialog.h"
#include "ui/battleship/waters/battleship_words.h"

namespace gridfire::ui {
namespace {

storage::Record battleshipWith(control::BattleshipOptions options, const Overrides& overrides)
{
    if (overrides.rules)
        options.rules = battleship::presetRules(*overrides.rules).value_or(options.rules);
    options.level = battleship::kLevelNames.parse(overrides.level).value_or(options.level);
    options.starter = overrides.starter.value_or(options.starter);
    options.seed = overrides.seed;
    return control::newRecord(options);
}

} // namespace

QString BattleshipFront::title() const
{
    return BattleshipWords::title();
}

QString BattleshipFront::blurb() const
{
    return tr("Hide your fleet, and find the enemy's first. About five minutes.");
}

QString BattleshipFront::rulesHtml() const
{
    return BattleshipRulesText::html();
}

QString BattleshipFront::describeChoices(const Preferences& preferences) const
{
    const control::BattleshipOptions options = rememberedBattleshipOptions(preferences);
    return BattleshipWords::name(battleship::presetOf(options.rules)) + " · " +
           BattleshipWords::name(options.level);
}

storage::Record BattleshipFront::newGame(const Preferences& preferences, const Overrides& overrides) const
{
    return battleshipWith(
        overrides.seed ? control::BattleshipOptions{} : rememberedBattleshipOptions(preferences), overrides);
}

GameFront::NewGameForm BattleshipFront::makeNewGameForm(QWidget* parent, Preferences& preferences,
                                                        const Overrides& overrides) const
{
    auto* dialog = new NewBattleshipDialog(preferences, parent);
    return {dialog, [dialog, overrides] { return battleshipWith(dialog->options(), overrides); }};
}

storage::Record BattleshipFront::rematch(const storage::Record& finished, const Preferences& preferences,
                                         std::optional<control::Starter> starter) const
{
    const auto& body = std::get<storage::BattleshipBody>(finished.body);
    control::BattleshipOptions options = rememberedBattleshipOptions(preferences);
    options.rules = body.rules;
    options.level = body.players[opponentOf(viewingSeat(body.players))].value_or(options.level);
    return battleshipWith(options, {.starter = starter});
}

Page* BattleshipFront::makePage(control::Match& match, Preferences& preferences) const
{
    return makeBattleshipPage(static_cast<control::BattleshipMatch&>(match), preferences);
}

} // namespace gridfire::ui
