#include "battleship/knavalbattle/knavalbattle_peer.h"
#include "battleship/network/battleship_network.h"
#include "battleship/record/summary.h"
#include "ui/battleship/battleship_settings.h"
#include "ui/battleship/parts.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui/friends/plans.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/html_page.h"
#include "ui/shell/main_window.h"

namespace gridfire::ui::battleship_view {
namespace {

using namespace shell;

struct GivenBattle {
    std::optional<battleship::Preset> rules;
    std::optional<battleship::TurnRule> turn;
};

/// House rules need the dialog.
std::optional<battleship::Preset> parseNamedRules(std::string_view text)
{
    const auto preset = battleship::kPresetNames.parse(text);
    return preset == battleship::Preset::House ? std::nullopt : preset;
}

control::BattleshipOptions battleshipWith(const kit::Preferences& preferences, const Overrides& overrides)
{
    auto options =
        overrides.forEveryone ? control::BattleshipOptions{} : rememberedBattleshipOptions(preferences);
    const auto given = overrides.ownAs<GivenBattle>();
    if (given.rules)
        options.rules = battleship::presetRules(*given.rules).value_or(options.rules);
    options.rules.turn = given.turn.value_or(options.rules.turn);
    return overridden(options, overrides, preferences);
}

constexpr auto kRanks = std::to_array<opponents::Rank>({
    {QT_TRANSLATE_NOOP("Opponents", "Cadet"), QT_TRANSLATE_NOOP("Opponents", "Easy"),
     QT_TRANSLATE_NOOP("Opponents", "Fires at random.")},
    {QT_TRANSLATE_NOOP("Opponents", "Sailor"), QT_TRANSLATE_NOOP("Opponents", "Medium"),
     QT_TRANSLATE_NOOP("Opponents", "Searches at random, but finishes what it hits.")},
    {QT_TRANSLATE_NOOP("Opponents", "Captain"), QT_TRANSLATE_NOOP("Opponents", "Hard"),
     QT_TRANSLATE_NOOP("Opponents", "Fires where your ships fit in the most ways.")},
    {QT_TRANSLATE_NOOP("Opponents", "Admiral"), QT_TRANSLATE_NOOP("Opponents", "Expert"),
     QT_TRANSLATE_NOOP("Opponents", "Knows the exact odds, looks ahead and hides its fleet well.")},
});
static_assert(kRanks.size() == battleship::kLevelNames.names.size(), "Each level needs a row");

void defineEach(kit::HtmlPage& page, const auto& names)
{
    for (const auto value : names.values())
        page.definition(BattleshipWords::term(value).name, BattleshipWords::term(value).meaning);
}

class BattleshipModule final : public GameModule {
    Q_DECLARE_TR_FUNCTIONS(BattleshipModule)

public:
    BattleshipModule()
        : GameModule({kRanks, battleship::Level::Sailor, makeBattleshipDialog, makeBattlePage,
                      makeBattleshipReplay, describeBattle, battleship_view::addCharts})
    {
    }

    GameWords words() const override
    {
        return {.title = BattleshipWords::title(),
                .lengthUnit = [](int length) { return tr("shot(s)", nullptr, length); },
                .lengthsChart = tr("Shots in your latest wins"),
                .verified = tr("Verified: %1 moved no ship, and answered every shot truly.")};
    }

    QString rulesHtml() const override
    {
        kit::HtmlPage page(BattleshipWords::title());
        page.paragraph(
            tr("Each side hides a fleet on its own grid, then they take turns to fire at the other's. "
               "Whoever sinks every enemy ship first wins."));
        page.paragraph(
            tr("A shot is answered with a miss (a ring), a hit (a burst of fire) or a sinking, which "
               "names the ship and shows it crossed out. Where ships never touch, the water around a "
               "wreck is dotted in for you. A shot at a cell that you already know costs nothing."));
        page.heading(tr("Rule sets"));
        defineEach(page, battleship::kPresetNames);
        page.heading(tr("Turns"));
        defineEach(page, battleship::kTurnRuleNames);
        page.heading(tr("Opponents"));
        page.paragraph(tr("No opponent can see your ships, and none moves its own."));
        for (const battleship::Level level : battleship::kLevelNames.values())
            page.definition(opponents::profileOf(level).name, opponents::profileOf(level).manner);
        page.heading(tr("Placing"));
        page.paragraph(tr("Drag a ship from the dock to the grid, or back. A click, the wheel or R turns it. "
                          "Ctrl+Z undoes."));
        page.paragraph(
            tr("With the keyboard: Enter takes a ship and puts it down, Page Down and Page Up take "
               "another, Delete sends it back to the dock and Esc lets go. Ctrl+R places the fleet at "
               "random, and Ctrl+Return starts the battle."));
        page.heading(tr("Firing"));
        page.paragraph(
            tr("Click a cell, or move there with the arrows or by typing its name, such as B7, and press "
               "Enter. Right-click or Shift+Enter pencils a note: a ship, water, or nothing."));
        page.paragraph(
            tr("In a salvo, a click or Enter marks a cell or unmarks it, and Ctrl+Return fires the volley."));
        page.paragraph(
            tr("Hint (Ctrl+I) shows a likeliest cell, and Show odds (Ctrl+D) gives each "
               "cell's chance of a hit. Both use only what you know, and mark the game as assisted."));
        return page.html();
    }

    QString rulesName(const storage::Ruleset& ruleset) const override
    {
        const battleship::Rules rules = battleshipRulesOf(ruleset);
        const battleship::Preset preset = battleship::presetOf(rules);
        QStringList parts{battleship_view::rulesName(rules)};
        const auto ready = housePresetOf(rules);
        if (preset == battleship::Preset::House && !ready) {
            parts << QString("%1×%2").arg(QString::number(rules.board.width),
                                          QString::number(rules.board.height))
                  << shipLengthsText(rules.fleet) << BattleshipWords::term(rules.contact).name;
        }
        if (rules != (ready ? houseRules(*ready) : battleship::presetRules(preset)))
            parts << BattleshipWords::term(rules.turn).name;
        return parts.join(" · ");
    }

    QString lengthText(int length) const override { return tr("%n shot(s)", nullptr, length); }

    QStringList ruleSets() const override
    {
        QStringList names;
        for (const std::string_view name : battleship::kPresetNames.names) {
            if (parseNamedRules(name))
                names << QString::fromUtf8(name);
        }
        return names;
    }

    QList<QCommandLineOption> options() const override
    {
        return {{"turn",
                 QString::fromStdString("Battleship's turn rule: " + battleship::kTurnRuleNames.list() + "."),
                 "RULE"},
                {"knavalbattle", "With --host: the friend plays KNavalBattle."}};
    }

    std::any readOptions(const cli::Options& given) const override
    {
        using battleship::Preset;
        GivenBattle battle{
            given.read("rules", "one of " + ruleSets().join(", ").toStdString(), parseNamedRules),
            given.read("turn", battleship::kTurnRuleNames)};
        if (!given.has("knavalbattle"))
            return battle;
        if (!given.has("host"))
            throw cli::Failure{ExitStatus::BadUsage, "--knavalbattle needs --host"};
        // What is not given becomes what KNavalBattle plays, whatever was chosen last.
        battle.rules = battle.rules.value_or(Preset::Russian);
        if (battle.rules != Preset::Russian ||
            battle.turn.value_or(battleship::TurnRule::Alternate) != battleship::TurnRule::Alternate ||
            given.read("first", control::kStarterNames).value_or(control::Starter::You) !=
                control::Starter::You)
            throw cli::Failure{ExitStatus::BadUsage, net::knavalbattle::kWhatItPlays};
        return battle;
    }

    std::vector<RuleChoice> ruleChoices(MainWindow& window,
                                        const storage::Standings& /*standings*/) const override
    {
        kit::Preferences& preferences = window.preferences();
        const control::BattleshipOptions last = rememberedBattleshipOptions(preferences);
        const auto choice = [&](const QString& name, const QString& summary, const battleship::Rules& rules) {
            return RuleChoice{
                name, summary, rules == last.rules,
                [&preferences, rules, starter = last.starter] { remember(preferences, rules, starter); }};
        };
        battleship::Rules salvo = battleship::classicRules();
        salvo.turn = battleship::TurnRule::Salvo;
        //: Four short names of rule sets, which stand side by side.
        return {choice(tr("Russian"), tr("Hide ten ships, and find the enemy's first. About five minutes."),
                       battleship::russianRules()),
                choice(tr("Classic"), tr("Five ships, which may touch. About five minutes."),
                       battleship::classicRules()),
                choice(tr("Salvo"), tr("Five ships, and each turn a shot for every one afloat."), salvo),
                choice(tr("Quick"), tr("Four ships on a small sea. About two minutes."),
                       houseRules(HousePreset::Quick))};
    }

    QString rememberedRulesName(const kit::Preferences& preferences) const override
    {
        return rulesName(storage::rulesetOf(rememberedBattleshipOptions(preferences).rules));
    }

    storage::Record newGame(const kit::Preferences& preferences, const Overrides& overrides) const override
    {
        return control::newRecord(battleshipWith(preferences, overrides));
    }

    const friends::FriendGame* friendGame() const override { return &battleship_view::friendGame(); }

    net::Offer newOffer(const kit::Preferences& preferences, const Overrides& overrides) const override
    {
        return control::newOffer(battleshipWith(preferences, overrides),
                                 preferences.get(friends::kAssistanceSetting));
    }

    storage::Record rematch(const storage::Record& finished, const kit::Preferences& preferences,
                            const Overrides& changes) const override
    {
        const auto starter = changes.starter.value_or(rememberedBattleshipOptions(preferences).starter);
        return control::newRecord(
            overridden(control::battleshipRematch(finished, starter), {changes.level}, preferences));
    }

    // The waters that the player fires at, or until then the player's own.
    Grid<QColor> glimpse(const control::SeatView& view) const override
    {
        using battleship::Mark;
        const auto& seat = static_cast<const control::BattleshipSeatView&>(view);
        const kit::Theme& theme = kit::currentTheme();
        Grid<QColor> cells(seat.rules().board, theme.deepSea);
        const auto known = seat.placing() ? std::nullopt : std::optional(seat.observation());
        if (known && !known->enemyWaters.shots().empty()) {
            const QColor spent = kit::blend(theme.deepSea, theme.boardInk, 0.4);
            const QColor fire(0xff7a2e);
            for (const auto& [mark, colour] : {std::pair{Mark::Miss, spent},
                                               {Mark::Water, spent},
                                               {Mark::Hit, fire},
                                               {Mark::Sunk, fire.darker()}}) {
                for (const Cell cell : known->enemyWaters.cellsMarked(mark))
                    cells[cell] = colour;
            }
            return cells;
        }
        for (const auto& ship :
             known ? toDraft(known->ownFleet.value_or(battleship::Fleet())) : seat.draft()) {
            for (const Cell cell : cells.size().cells()) {
                if (ship && ship->covers(cell))
                    cells[cell] = theme.boardInk;
            }
        }
        return cells;
    }
};

} // namespace

const GameModule& battleshipModule()
{
    static const BattleshipModule module;
    return module;
}

} // namespace gridfire::ui::battleship_view
