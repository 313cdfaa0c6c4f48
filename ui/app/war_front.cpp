#include "ui/app/war_front.h"

#include "ui/war/new_war_dialog.h"
#include "ui/war/war_page.h"
#include "ui/war/war_rules_text.h"
#include "ui/war/words/war_names.h"

namespace gridfire::ui {
namespace {

storage::Record warWith(control::WarOptions options, const Overrides& overrides)
{
    options.level = war::kLevelNames.parse(overrides.level).value_or(options.level);
    options.starter = overrides.starter.value_or(options.starter);
    if (!options.seed)
        options.seed = overrides.seed;
    return control::newRecord(options);
}

} // namespace

QString WarFront::title() const
{
    return warTitle();
}

QString WarFront::blurb() const
{
    return tr("Build an army, push through the fog, and destroy the enemy base. About half an hour.");
}

QString WarFront::rulesHtml() const
{
    return warRulesHtml();
}

QString WarFront::describeChoices(const Preferences& preferences) const
{
    const control::WarOptions options = rememberedWarOptions(preferences);
    return extrasName(options.extras) + " · " + warLevelName(options.level);
}

storage::Record WarFront::newGame(const Preferences& preferences, const Overrides& overrides) const
{
    return warWith(overrides.seed ? control::WarOptions{} : rememberedWarOptions(preferences), overrides);
}

GameFront::NewGameForm WarFront::makeNewGameForm(QWidget* parent, Preferences& preferences,
                                                 const Overrides& overrides) const
{
    auto* dialog = new NewWarDialog(preferences, parent);
    return {dialog, [dialog, overrides] { return warWith(dialog->options(), overrides); }};
}

storage::Record WarFront::rematch(const storage::Record& finished, const Preferences& /*preferences*/,
                                  std::optional<control::Starter> starter) const
{
    return warWith(control::rematchOptions(finished), {.starter = starter});
}

Page* WarFront::makePage(control::Match& match, Preferences& preferences) const
{
    return new WarPage(static_cast<control::WarMatch&>(match), preferences);
}

} // namespace gridfire::ui
