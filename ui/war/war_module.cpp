#include "ui/war/war_module.h"

#include "ui/friends/plans.h"
#include "ui/opponents/choice.h"
#include "ui/shell/menus.h"
#include "ui/shell/storage_words.h"
#include "ui/war/campaign/campaign.h"
#include "ui/war/field/field_colours.h"
#include "ui/war/maps/map_card.h"
#include "ui/war/maps/maps.h"
#include "ui/war/new_war_dialog.h"
#include "ui/war/replay/war_replay.h"
#include "ui/war/war_page.h"
#include "ui/war/words/words.h"
#include "war/campaign/campaign.h"
#include "war/cli/war_commands.h"
#include "war/maps/map_code.h"
#include "war/network/war_network.h"
#include "war/play/new_game.h"
#include "war/record/summary.h"

#include <QFileInfo>

namespace gridfire::ui::shell {
namespace {

/// The missions teach Frontline, so the card moves there after the first of them, once.
constexpr kit::SwitchSetting kFrontlineOfferedSetting{"war/frontline-offered", false};

std::optional<int> parseMission(std::string_view text)
{
    const std::optional<int> number = parseInteger<int>(text);
    return number >= 1 && number <= storage::kMissionCount ? number : std::nullopt;
}

control::WarOptions warWith(control::WarOptions options, const Overrides& overrides)
{
    const auto given = overrides.ownAs<GivenWar>();
    if (overrides.level)
        options = opponents::against(options, *overrides.level);
    options.variant.rules = given.rules.value_or(options.variant.rules);
    options.variant.mapSide = given.mapSide.value_or(options.variant.mapSide);
    options.starter = overrides.starter.value_or(options.starter);
    if (!options.seed)
        options.seed = overrides.seed;
    return options;
}

/// What the overrides are applied to.
control::WarOptions usualWar(const kit::Preferences& preferences, const Overrides& overrides)
{
    const auto options =
        overrides.forEveryone ? control::WarOptions{} : war_view::rememberedWarOptions(preferences);
    const std::optional<storage::MapFile> map = overrides.ownAs<GivenWar>().map;
    return map ? onMap(options, *map) : options;
}

constexpr auto kWarRanks = std::to_array<opponents::Rank>({
    {QT_TRANSLATE_NOOP("Opponents", "Recruit"), QT_TRANSLATE_NOOP("Opponents", "Beginner"),
     QT_TRANSLATE_NOOP("Opponents", "Sends soldiers forward without a plan. New? The campaign teaches you.")},
    {QT_TRANSLATE_NOOP("Opponents", "Sergeant"), QT_TRANSLATE_NOOP("Opponents", "Easy"),
     QT_TRANSLATE_NOOP("Opponents", "Knows the basics, and leaves you openings.")},
    {QT_TRANSLATE_NOOP("Opponents", "Officer"), QT_TRANSLATE_NOOP("Opponents", "Medium"),
     QT_TRANSLATE_NOOP("Opponents", "Builds a mixed army and goes for your base.")},
    {QT_TRANSLATE_NOOP("Opponents", "Major"), QT_TRANSLATE_NOOP("Opponents", "Hard"),
     QT_TRANSLATE_NOOP("Opponents", "Fights with a plan, but not always the best one.")},
    {QT_TRANSLATE_NOOP("Opponents", "Colonel"), QT_TRANSLATE_NOOP("Opponents", "Very hard"),
     QT_TRANSLATE_NOOP("Opponents", "Makes few mistakes, and punishes yours.")},
    {QT_TRANSLATE_NOOP("Opponents", "General"), QT_TRANSLATE_NOOP("Opponents", "Expert"),
     QT_TRANSLATE_NOOP("Opponents", "Plans whole turns, scouts and focuses its fire.")},
});
static_assert(kWarRanks.size() == war::kLevelNames.names.size(), "Each level needs a row");

class WarFriendGame : public friends::FriendGame {
public:
    storage::GameKind kind() const override { return storage::kWar; }
    QString title() const override { return war_view::warTitle(); }

    QString rulesName(const net::Offer& offer) const override
    {
        const std::optional<storage::MapFile> map = mapIn(offer);
        return map ? war_view::scenarioTitle(map->notes.title, {})
                   : war_view::variantName(variantOf(control::warStartOf(offer).setup));
    }

    QStringList explainRules(const net::Offer& offer, Seat seat) const override
    {
        const std::optional<storage::MapFile> map = mapIn(offer);
        return map ? maps::factsOf(*map, seat)
                   : QStringList{war_view::ruleSetSummary(control::warStartOf(offer).setup.rules.name)};
    }

    QWidget* makePreview(const net::Offer& offer) const override
    {
        const std::optional<storage::MapFile> map = mapIn(offer);
        if (!map)
            return nullptr;
        auto* card = new maps::MapCard(168);
        card->present(*map, net::kGuestSeat, {});
        return card;
    }

private:
    /// Nothing if it was generated, and is to be explored.
    static std::optional<storage::MapFile> mapIn(const net::Offer& offer)
    {
        const storage::WarBody start = control::warStartOf(offer);
        return start.notes || start.drawnMap ? std::optional(mapOf(start)) : std::nullopt;
    }
};

} // namespace

GameWords WarModule::words() const
{
    return {.title = war_view::warTitle(),
            .review = tr("Replay", "watch the game again"),
            .lengthUnit = [](int length) { return tr("round(s)", nullptr, length); },
            .lengthsChart = tr("Rounds in your latest wins"),
            .verified = tr("Verified: %1 made only legal moves, and the luck was drawn fairly.")};
}

QString WarModule::rulesHtml() const
{
    return war_view::warRulesHtml();
}

std::span<const opponents::Rank> WarModule::ranks() const
{
    return kWarRanks;
}

QString WarModule::rulesName(const storage::Ruleset& rules) const
{
    return war_view::variantName(warVariantOf(rules));
}

QString WarModule::lengthText(int length) const
{
    return tr("%n round(s)", nullptr, length);
}

ScenarioWords WarModule::scenarioWords(const storage::GameSummary& game) const
{
    const auto scenario = scenarioOf(game);
    if (!scenario)
        return {};
    ScenarioWords said{war_view::scenarioTitle(scenario->title, scenario->mission)};
    if (scenario->medal != storage::Medal::None)
        said.honour = war_view::medalName(scenario->medal);
    if (scenario->mission && game.verdict == storage::Verdict::Won)
        said.deleteQuestion = tr("Delete this game for good? The campaign forgets this win and its medal, "
                                 "which may lock the next mission again.");
    return said;
}

QStringList WarModule::ruleSets() const
{
    return QString::fromStdString(war::kRuleSetNames.list()).split(", ");
}

QList<QCommandLineOption> WarModule::options() const
{
    return {{"size", "The side of the map in war: " + QString::fromUtf8(war::kMapSideList) + ".", "N"},
            {"mission", "Start that mission of the campaign, locked or not.", "N"},
            {"map", "Play war on a map: the name of a built-in one, a file or a code.", "MAP"},
            {"edit", "Open the map editor, with the map that FILE is or else with the latest draft."}};
}

std::any WarModule::readOptions(const cli::Options& given) const
{
    for (const QString other : {"rules", "size", "map", "level", "opponent", "first", "host"}) {
        if (given.has("mission") && given.has(other))
            throw cli::Failure{ExitStatus::BadUsage, "--" + other + " does not go with --mission"};
    }
    const std::optional<storage::MapFile> map = mapFrom(given);
    if (given.has("host"))
        cli::requireSharable(map);
    return GivenWar{
        given.read("rules", war::kRuleSetNames),
        given.read("size", "one of " + std::string(war::kMapSideList), war::parseMapSide),
        given.read("mission", "a number from 1 to " + std::to_string(storage::kMissionCount), parseMission),
        map};
}

std::function<void(MainWindow&)> WarModule::pageAskedFor(const cli::Options& given) const
{
    if (!given.has("edit"))
        return {};
    for (const QString other :
         {"game", "rules", "size", "map", "mission", "level", "opponent", "first", "host"}) {
        if (given.has(other))
            throw cli::Failure{ExitStatus::BadUsage, "--" + other + " does not go with --edit"};
    }
    if (given.operand().isEmpty())
        return [](MainWindow& window) { maps::showEditor(window); };
    const storage::MapFile map = cli::mapGiven(given.operand(), storage::Check::Draft);
    const QString file = QFileInfo(given.operand()).isFile() ? given.operand() : QString();
    const bool builtIn = file.isEmpty() && !storage::holdsMapCode(given.operand());
    return [=](MainWindow& window) { maps::showEditor(window, {builtIn ? maps::copyOf(map) : map, file}); };
}

std::optional<TextReading> WarModule::readText(const QString& text) const
{
    if (!storage::holdsMapCode(text))
        return std::nullopt;
    const auto map = storage::readMapCode(text);
    if (!map)
        return TextReading{.fault =
                               tr("That map cannot be opened.") + ' ' + StorageWords::explain(map.error())};
    return TextReading{[found = *map](MainWindow& window) { maps::showMaps(window, found); }};
}

storage::Level WarModule::defaultLevel() const
{
    return control::WarOptions().level;
}

std::vector<RuleChoice> WarModule::ruleChoices(MainWindow& window, const storage::Standings& standings) const
{
    kit::Preferences& preferences = window.preferences();
    const bool taught = std::ranges::any_of(standings.uncounted(), [](const storage::GameSummary& game) {
        const auto scenario = scenarioOf(game);
        return scenario && scenario->mission;
    });
    const war::Variant last = war_view::rememberedWarOptions(preferences).variant;
    const bool offering = taught && !preferences.get(kFrontlineOfferedSetting);
    const auto choice = [&](war::RuleSet rules, const QString& summary) {
        war::Variant variant = last;
        variant.rules = rules;
        return RuleChoice{
            war_view::ruleSetName(rules),
            last == war::Variant{.rules = last.rules} ? summary : war_view::variantName(variant),
            rules == (offering ? war::RuleSet::Frontline : last.rules), [&preferences, rules, taught] {
                preferences.set(war_view::kWarRulesSetting, rules);
                if (taught)
                    preferences.set(kFrontlineOfferedSetting, true);
            }};
    };
    const int next = storage::Progress(standings.uncounted()).next();
    const FixedGame mission{.headline = tr("Mission %1 of %2").arg(next).arg(storage::kMissionCount),
                            .note = next == 1 ? tr("A guided battle, which needs no manual.") : QString(),
                            .play = [&window, next] { campaign::startMission(window, next); },
                            .link = tr("All missions…"),
                            .follow = [&window] { campaign::showCampaign(window); }};
    return {choice(war::RuleSet::Standard,
                   tr("Build an army, and find and destroy the enemy base. Half an hour.")),
            choice(war::RuleSet::Frontline, tr("Small armies fight over villages, and units strike back.")),
            {.name = tr("Campaign"),
             .summary = tr("Ten missions that teach the game, one idea at a time."),
             .fixed = mission},
            {.name = tr("Maps"),
             .summary = tr("Play on a designed map, or draw your own and send it to a friend."),
             .fixed = FixedGame{.headline = tr("%n map(s), and your own", nullptr,
                                               static_cast<int>(storage::builtInMapNames().size())),
                                .play = [&window] { maps::showMaps(window); },
                                .link = tr("Map editor…"),
                                .follow = [&window] { maps::showEditor(window); }}}};
}

storage::Ruleset WarModule::rememberedRules(const kit::Preferences& preferences) const
{
    return storage::rulesetOf(war_view::rememberedWarOptions(preferences).variant);
}

storage::Record WarModule::newGame(const kit::Preferences& preferences, const Overrides& overrides) const
{
    if (const auto mission = overrides.ownAs<GivenWar>().mission)
        return control::newScenarioRecord(storage::missionScenario(*mission), overrides.seed);
    control::WarOptions options = usualWar(preferences, overrides);
    options.people = peopleFor(overrides, preferences, options.people);
    return control::newRecord(warWith(options, overrides));
}

const friends::FriendGame* WarModule::friendGame() const
{
    static const WarFriendGame game;
    return &game;
}

net::Offer WarModule::newOffer(const kit::Preferences& preferences, const Overrides& overrides) const
{
    return control::newOffer(warWith(usualWar(preferences, overrides), overrides),
                             preferences.get(friends::kAssistanceSetting));
}

GameModule::NewGameForm WarModule::makeNewGameForm(QWidget* parent, kit::Preferences& preferences,
                                                   const Overrides& overrides) const
{
    auto* dialog = new war_view::NewWarDialog(preferences, parent, overrides.ownAs<GivenWar>().map);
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

std::optional<storage::Record> WarModule::gameFromScenario(const storage::Record& file,
                                                           const kit::Preferences& preferences,
                                                           std::optional<Seed> seed) const
{
    if (storage::scenarioNotesOf(file) == nullptr || file.moveCount() > 0)
        return std::nullopt;
    storage::Record game = control::newScenarioRecord(file, seed);
    game.body.as<storage::WarBody>().notes->mission.reset();
    const Seat person = viewingSeat(game.seats);
    if (betweenPeople(game.seats)) {
        const storage::Pair names = opponents::rememberedNames(preferences);
        for (const Seat seat : kSeats) {
            if (nameOf(game.seats[seat]).isEmpty())
                game.seats[seat] = storage::Person{names[seat]};
        }
    } else if (!isPerson(game.seats[person])) {
        game.seats[person] = storage::Person{};
    }
    return game;
}

Grid<QColor> WarModule::glimpse(const control::SeatView& view) const
{
    const war::Observation& known = static_cast<const control::WarSeatView&>(view).observation();
    const war_view::FieldColours& colours = war_view::fieldColours();
    Grid<QColor> cells(known.layout().size, colours.unexplored);
    const auto paint = [&cells](const war::CellSet& some, const QColor& colour) {
        for (const Cell cell : some)
            cells[cell] = colour;
    };
    paint(known.chart.explored, colours.plains);
    paint(known.chart.explored & known.chart.known.opaque(), colours.plains.darker(135));
    paint(known.layout().villages, colours.gold);
    paint(cellsOf(known.units) | known.standingBase(known.seat), colours.own);
    paint(cellsOf(known.enemies) | known.standingEnemyBase(), colours.enemy);
    return cells;
}

kit::Page* WarModule::makePage(control::SeatView& view, kit::Preferences& preferences,
                               control::Caches& /*caches*/) const
{
    return new war_view::WarPage(static_cast<control::WarSeatView&>(view), preferences);
}

replay::ReplayPage* WarModule::makeReplay(const storage::Record& record, kit::Preferences& preferences,
                                          control::GameController& /*controller*/) const
{
    return new replay::WarReplay(record, preferences);
}

void WarModule::describeResult(const storage::Record& finished, result::GameResult& result) const
{
    replay::describeWar(finished, result);
}

void WarModule::addToGameMenu(QMenu& menu, MainWindow& window) const
{
    menu.addAction(tr("&Campaign"), &window, [&window] { campaign::showCampaign(window); });
    menu.addAction(tr("Map &editor"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, &window,
                   [&window] { maps::showEditor(window); });
}

void WarModule::addToSettingsMenu(SettingsMenu& menu, kit::Preferences& preferences) const
{
    menu.addSwitch(tr("&Symbols in State of War"), war_view::kSymbolsSetting);
    menu.addAction(tr("Show the State of War t&ips again"), &menu,
                   [&preferences] { war_view::restoreTips(preferences); });
}

const GameModule& warModule()
{
    static const WarModule module;
    return module;
}

} // namespace gridfire::ui::shell
