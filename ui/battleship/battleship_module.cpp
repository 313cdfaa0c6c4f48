#include "ui/battleship/battleship_module.h"

#include "control/new_game.h"
#include "control/session/network_terms.h"
#include "ui/battleship/battleship_rules_text.h"
#include "ui/battleship/battleship_settings.h"
#include "ui/battleship/match_page.h"
#include "ui/battleship/new_battleship_dialog.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui/friends/plans.h"
#include "ui/opponents/choice.h"

namespace gridfire::ui::shell {
namespace {

control::BattleshipOptions battleshipWith(control::BattleshipOptions options, const Overrides& overrides)
{
    if (overrides.rules)
        options.rules = battleship::presetRules(*overrides.rules).value_or(options.rules);
    options.rules.turn = overrides.turn.value_or(options.rules.turn);
    if (const auto level = battleship::kLevelNames.parse(overrides.level))
        options = opponents::against(options, *level);
    options.starter = overrides.starter.value_or(options.starter);
    options.seed = overrides.seed;
    return options;
}

} // namespace

QString BattleshipModule::title() const
{
    return battleship_view::BattleshipWords::title();
}

QString BattleshipModule::blurb() const
{
    return tr("Hide your fleet, and find the enemy's first. About five minutes.");
}

QString BattleshipModule::rulesHtml() const
{
    return battleship_view::BattleshipRulesText::html();
}

storage::Ruleset BattleshipModule::rememberedRules(const kit::Preferences& preferences) const
{
    return battleship_view::rememberedBattleshipOptions(preferences).rules;
}

storage::Record BattleshipModule::newGame(const kit::Preferences& preferences,
                                          const Overrides& overrides) const
{
    auto options = overrides.forEveryone ? control::BattleshipOptions{}
                                         : battleship_view::rememberedBattleshipOptions(preferences);
    options.people = peopleFor(overrides, preferences, options.people);
    return control::newRecord(battleshipWith(options, overrides));
}

net::Offer BattleshipModule::newOffer(const kit::Preferences& preferences, const Overrides& overrides) const
{
    const auto options = overrides.forEveryone ? control::BattleshipOptions{}
                                               : battleship_view::rememberedBattleshipOptions(preferences);
    return control::newOffer(battleshipWith(options, overrides),
                             preferences.get(friends::kAssistanceSetting));
}

GameModule::NewGameForm BattleshipModule::makeNewGameForm(QWidget* parent, kit::Preferences& preferences,
                                                          const Overrides& overrides) const
{
    auto* dialog = new battleship_view::NewBattleshipDialog(preferences, parent);
    return {dialog,
            [dialog, overrides] { return control::newRecord(battleshipWith(dialog->options(), overrides)); },
            [dialog](bool assistance) { return control::newOffer(dialog->options(), assistance); }};
}

storage::Record BattleshipModule::rematch(const storage::Record& finished,
                                          const kit::Preferences& preferences,
                                          std::optional<control::Starter> starter,
                                          const std::optional<storage::Opponent>& level) const
{
    const control::BattleshipOptions again = control::battleshipRematch(
        finished, starter.value_or(battleship_view::rememberedBattleshipOptions(preferences).starter));
    return control::newRecord(level ? opponents::against(again, *level) : again);
}

kit::Page* BattleshipModule::makePage(control::SeatView& view, const PageContext& context) const
{
    return battleship_view::makeBattleshipPage(static_cast<control::BattleshipSeatView&>(view),
                                               context.preferences, context.oddsCache);
}

} // namespace gridfire::ui::shell
