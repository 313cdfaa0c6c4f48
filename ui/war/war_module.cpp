#include "ui/war/war_module.h"

#include "control/new_game.h"
#include "control/session/network_terms.h"
#include "ui/friends/plans.h"
#include "ui/opponents/choice.h"
#include "ui/war/new_war_dialog.h"
#include "ui/war/war_page.h"
#include "ui/war/war_rules_text.h"
#include "ui/war/words/war_names.h"

namespace gridfire::ui::shell {
namespace {

control::WarOptions warWith(control::WarOptions options, const Overrides& overrides)
{
    if (const auto level = war::kLevelNames.parse(overrides.level))
        options = opponents::against(options, *level);
    options.variant.rules = overrides.warRules.value_or(options.variant.rules);
    options.variant.mapSide = overrides.mapSide.value_or(options.variant.mapSide);
    options.starter = overrides.starter.value_or(options.starter);
    if (!options.seed)
        options.seed = overrides.seed;
    return options;
}

} // namespace

QString WarModule::title() const
{
    return war_view::warTitle();
}

QString WarModule::blurb() const
{
    return tr("Build an army, push through the fog, and destroy the enemy base. About half an hour.");
}

QString WarModule::rulesHtml() const
{
    return war_view::warRulesHtml();
}

storage::Ruleset WarModule::rememberedRules(const kit::Preferences& preferences) const
{
    return war_view::rememberedWarOptions(preferences).variant;
}

storage::Record WarModule::newGame(const kit::Preferences& preferences, const Overrides& overrides) const
{
    auto options =
        overrides.forEveryone ? control::WarOptions{} : war_view::rememberedWarOptions(preferences);
    options.people = peopleFor(overrides, preferences, options.people);
    return control::newRecord(warWith(options, overrides));
}

net::Offer WarModule::newOffer(const kit::Preferences& preferences, const Overrides& overrides) const
{
    const auto options =
        overrides.forEveryone ? control::WarOptions{} : war_view::rememberedWarOptions(preferences);
    return control::newOffer(warWith(options, overrides), preferences.get(friends::kAssistanceSetting));
}

GameModule::NewGameForm WarModule::makeNewGameForm(QWidget* parent, kit::Preferences& preferences,
                                                   const Overrides& overrides) const
{
    auto* dialog = new war_view::NewWarDialog(preferences, parent);
    return {dialog, [dialog, overrides] { return control::newRecord(warWith(dialog->options(), overrides)); },
            [dialog](bool assistance) { return control::newOffer(dialog->options(), assistance); }};
}

storage::Record WarModule::rematch(const storage::Record& finished, const kit::Preferences& /*preferences*/,
                                   std::optional<control::Starter> starter,
                                   const std::optional<storage::Opponent>& level) const
{
    if (storage::scenarioNotesOf(finished) != nullptr)
        return control::newScenarioRecord(finished);
    control::WarOptions again = control::warRematch(finished);
    if (level) {
        again = opponents::against(again, *level);
        again.seed = again.mapSeed = std::nullopt; // A new opponent is met on new ground.
    }
    return control::newRecord(
        warWith(again, {.starter = betweenPeople(finished.seats) ? std::nullopt : starter}));
}

kit::Page* WarModule::makePage(control::SeatView& view, const PageContext& context) const
{
    return new war_view::WarPage(static_cast<control::WarSeatView&>(view), context.preferences);
}

} // namespace gridfire::ui::shell
