#include "ui/battleship/battleship_module.h"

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

namespace gridfire::ui::shell {
namespace {

using namespace battleship_view;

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

control::BattleshipOptions battleshipWith(control::BattleshipOptions options, const Overrides& overrides)
{
    const auto given = overrides.ownAs<GivenBattle>();
    if (given.rules)
        options.rules = battleship::presetRules(*given.rules).value_or(options.rules);
    options.rules.turn = given.turn.value_or(options.rules.turn);
    if (overrides.level)
        options = opponents::against(options, *overrides.level);
    options.starter = overrides.starter.value_or(options.starter);
    options.seed = overrides.seed;
    return options;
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

template <class Enum, std::size_t Count>
void defineEach(kit::HtmlPage& page, const Names<Enum, Count>& names)
{
    for (const Enum value : names.values())
        page.definition(BattleshipWords::term(value).name, BattleshipWords::term(value).meaning);
}

class BattleshipModule final : public GameModule {
    Q_DECLARE_TR_FUNCTIONS(BattleshipModule)

public:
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

    std::span<const opponents::Rank> ranks() const override { return kRanks; }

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

    storage::Level defaultLevel() const override { return battleship::Level::Sailor; }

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

    storage::Ruleset rememberedRules(const kit::Preferences& preferences) const override
    {
        return storage::rulesetOf(rememberedBattleshipOptions(preferences).rules);
    }

    storage::Record newGame(const kit::Preferences& preferences, const Overrides& overrides) const override
    {
        auto options =
            overrides.forEveryone ? control::BattleshipOptions{} : rememberedBattleshipOptions(preferences);
        options.people = peopleFor(overrides, preferences, options.people);
        return control::newRecord(battleshipWith(options, overrides));
    }

    const friends::FriendGame* friendGame() const override { return &battleship_view::friendGame(); }

    net::Offer newOffer(const kit::Preferences& preferences, const Overrides& overrides) const override
    {
        const auto options =
            overrides.forEveryone ? control::BattleshipOptions{} : rememberedBattleshipOptions(preferences);
        return control::newOffer(battleshipWith(options, overrides),
                                 preferences.get(friends::kAssistanceSetting));
    }

    NewGameForm makeNewGameForm(QWidget* parent, kit::Preferences& preferences,
                                const Overrides& overrides) const override
    {
        const auto form = makeBattleshipForm(preferences, parent);
        return {form.dialog,
                [form, overrides] { return control::newRecord(battleshipWith(form.options(), overrides)); },
                [form](bool assistance) { return control::newOffer(form.options(), assistance); }};
    }

    storage::Record rematch(const storage::Record& finished, const kit::Preferences& preferences,
                            std::optional<control::Starter> starter,
                            const std::optional<storage::Opponent>& level) const override
    {
        const control::BattleshipOptions again = control::battleshipRematch(
            finished, starter.value_or(rememberedBattleshipOptions(preferences).starter));
        return control::newRecord(level ? opponents::against(again, *level) : again);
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

    kit::Page* makePage(control::SeatView& view, kit::Preferences& preferences,
                        control::Caches& caches) const override
    {
        auto& seat = static_cast<control::BattleshipSeatView&>(view);
        if (seat.placing())
            return makePlacementPage(seat, preferences, caches.get<battleship::OddsCache>());
        return makeBattlePage(seat, preferences, caches.get<battleship::OddsCache>());
    }

    replay::ReplayPage* makeReplay(const storage::Record& record, kit::Preferences& preferences,
                                   control::GameController& controller) const override
    {
        const auto* open = qobject_cast<const control::BattleshipSeatView*>(controller.view());
        const bool playedHere = open != nullptr && controller.match()->record().header.id == record.header.id;
        return makeBattleshipReplay(record, preferences, controller.caches().get<battleship::OddsCache>(),
                                    playedHere ? open->digests() : std::nullopt);
    }

    void describeResult(const storage::Record& finished, result::GameResult& result) const override
    {
        describeBattle(finished, result);
    }

    std::function<void(const ShownStatistics&)> addToStatistics(QBoxLayout& beside,
                                                                QBoxLayout& below) const override
    {
        return addCharts(beside, below);
    }
};

} // namespace

const GameModule& battleshipModule()
{
    static const BattleshipModule module;
    return module;
}

} // namespace gridfire::ui::shell
