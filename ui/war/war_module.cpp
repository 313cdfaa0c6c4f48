#include "ui/war/war_module.h"

#include "ui/friends/plans.h"
#include "ui/shell/storage_words.h"
#include "ui/war/field/battlefield_scene.h"
#include "ui/war/maps/maps.h"
#include "ui/war/presenter/tips.h"
#include "ui/war/words/words.h"
#include "war/campaign/campaign.h"
#include "war/cli/war_commands.h"
#include "war/maps/map_file.h"
#include "war/network/war_network.h"
#include "war/play/war_seat_view.h"
#include "war/record/summary.h"

#include <QFileInfo>
#include <QMenu>

namespace gridfire::ui::war_view {
namespace {

using namespace shell;

/// The missions teach Frontline, so the card moves there after the first of them, once.
constexpr kit::SwitchSetting kFrontlineOfferedSetting{"war/frontline-offered", false};

std::optional<int> parseMission(std::string_view text)
{
    const std::optional<int> number = parseInteger<int>(text);
    return number >= 1 && number <= storage::kMissionCount ? number : std::nullopt;
}

control::WarOptions warWith(const kit::Preferences& preferences, const Overrides& overrides)
{
    auto options = overrides.forEveryone ? control::WarOptions{} : rememberedWarOptions(preferences);
    const auto given = overrides.ownAs<GivenWar>();
    if (given.map)
        options = onMap(options, *given.map);
    options.variant.rules = given.rules.value_or(options.variant.rules);
    options.variant.mapSide = given.mapSide.value_or(options.variant.mapSide);
    return overridden(options, overrides, preferences);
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
    QString rulesName(const net::Offer& offer) const override
    {
        if (const std::optional<storage::MapFile> map = mapIn(offer))
            return scenarioTitle(map->notes.title, {});
        const war::Variant variant = variantOf(control::warStartOf(offer).setup);
        const QString name = variantName(variant);
        return variant.rules == war::RuleSet::Standard ? ruleSetName(variant.rules) + " · " + name : name;
    }

    QStringList explainRules(const net::Offer& offer, Seat seat) const override
    {
        const std::optional<storage::MapFile> map = mapIn(offer);
        return map ? maps::factsOf(*map, seat)
                   : QStringList{ruleSetSummary(control::warStartOf(offer).setup.rules.name)};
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

class WarModule final : public GameModule {
    Q_DECLARE_TR_FUNCTIONS(WarModule)

public:
    WarModule()
        : GameModule({kWarRanks, control::WarOptions().level, makeWarDialog, makeWarPage, makeWarReplay,
                      describeWar})
    {
    }

    GameWords words() const override
    {
        return {.title = warTitle(),
                .lengthUnit = [](int length) { return tr("round(s)", nullptr, length); },
                .lengthsChart = tr("Rounds in your latest wins"),
                .verified = tr("Verified: %1 made only legal moves, and the luck was drawn fairly.")};
    }

    QString rulesHtml() const override { return warRulesHtml(); }

    QString rulesName(const storage::Ruleset& rules) const override
    {
        return variantName(warVariantOf(rules));
    }

    QString lengthText(int length) const override { return tr("%n round(s)", nullptr, length); }

    ScenarioWords scenarioWords(const storage::GameSummary& game) const override
    {
        const auto scenario = scenarioOf(game);
        if (!scenario)
            return {};
        ScenarioWords said{scenarioTitle(scenario->title, scenario->mission)};
        if (scenario->medal != storage::Medal::None)
            said.honour = medalName(scenario->medal);
        if (scenario->mission && game.verdict == storage::Verdict::Won)
            said.deleteQuestion =
                tr("Delete this game for good? The campaign forgets this win and its medal, "
                   "which may lock the next mission again.");
        return said;
    }

    QStringList ruleSets() const override
    {
        return QString::fromStdString(war::kRuleSetNames.list()).split(", ");
    }

    QList<QCommandLineOption> options() const override
    {
        return {{"size", "The side of the map in war: " + QString::fromUtf8(war::kMapSideList) + ".", "N"},
                {"mission", "Start that mission of the campaign, locked or not.", "N"},
                {"map", "Play war on a map: the name of a built-in one, a file or a code.", "MAP"},
                {"edit", "Open the map editor, with the map that FILE is or else with the latest draft."}};
    }

    std::any readOptions(const cli::Options& given) const override
    {
        if (given.has("mission"))
            refuseOptions(given, {"rules", "size", "map", "level", "opponent", "first", "host"}, "--mission");
        const std::optional<storage::MapFile> map = mapFrom(given);
        if (given.has("host"))
            cli::requireSharable(map);
        return GivenWar{given.read("rules", war::kRuleSetNames),
                        given.read("size", "one of " + std::string(war::kMapSideList), war::parseMapSide),
                        given.read("mission", "a number from 1 to " + std::to_string(storage::kMissionCount),
                                   parseMission),
                        map};
    }

    std::function<void(MainWindow&)> pageAskedFor(const cli::Options& given) const override
    {
        if (!given.has("edit"))
            return {};
        refuseOptions(given,
                      {"game", "rules", "size", "map", "mission", "level", "opponent", "first", "host"},
                      "--edit");
        if (given.operand().isEmpty())
            return [](MainWindow& window) { maps::showEditor(window); };
        const storage::MapFile map = cli::mapGiven(given.operand(), storage::Check::Draft);
        const QString file = QFileInfo(given.operand()).isFile() ? given.operand() : QString();
        const bool builtIn = file.isEmpty() && !storage::holdsMapCode(given.operand());
        return [=](MainWindow& window) {
            editor::showEditor(window, {builtIn ? maps::copyOf(map) : map, file});
        };
    }

    std::optional<TextReading> readText(const QString& text) const override
    {
        if (!storage::holdsMapCode(text))
            return std::nullopt;
        const auto map = storage::readMapCode(text);
        if (!map)
            return TextReading{.fault = tr("That map cannot be opened.") + ' ' +
                                        StorageWords::explain(map.error())};
        return TextReading{[found = *map](MainWindow& window) { maps::showMaps(window, found); }};
    }

    std::vector<RuleChoice> ruleChoices(MainWindow& window,
                                        const storage::Standings& standings) const override
    {
        kit::Preferences& preferences = window.preferences();
        const bool taught = std::ranges::any_of(standings.uncounted(), [](const storage::GameSummary& game) {
            const auto scenario = scenarioOf(game);
            return scenario && scenario->mission;
        });
        const war::Variant last = rememberedWarOptions(preferences).variant;
        const bool offering = taught && !preferences.get(kFrontlineOfferedSetting);
        const auto choice = [&](war::RuleSet rules, const QString& summary) {
            war::Variant variant = last;
            variant.rules = rules;
            return RuleChoice{ruleSetName(rules),
                              last == war::Variant{.rules = last.rules} ? summary : variantName(variant),
                              rules == (offering ? war::RuleSet::Frontline : last.rules),
                              [&preferences, rules, taught] {
                                  preferences.set(kWarRulesSetting, rules);
                                  if (taught)
                                      preferences.set(kFrontlineOfferedSetting, true);
                              }};
        };
        const int next = storage::Progress(standings.uncounted()).next();
        const FixedGame mission{.headline = tr("Mission %1 of %2").arg(next).arg(storage::kMissionCount),
                                .note = next == 1 ? tr("A guided battle, which needs no manual.") : QString(),
                                .play = [&window, next] { startMission(window, next); },
                                .link = tr("All missions…"),
                                .follow = [&window] { showCampaign(window); }};
        return {
            choice(war::RuleSet::Standard,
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

    storage::Record newGame(const kit::Preferences& preferences, const Overrides& overrides) const override
    {
        if (const auto mission = overrides.ownAs<GivenWar>().mission)
            return control::newScenarioRecord(storage::missionScenario(*mission), overrides.seed);
        return control::newRecord(warWith(preferences, overrides));
    }

    const friends::FriendGame* friendGame() const override
    {
        static const WarFriendGame game;
        return &game;
    }

    net::Offer newOffer(const kit::Preferences& preferences, const Overrides& overrides) const override
    {
        return control::newOffer(warWith(preferences, overrides),
                                 preferences.get(friends::kAssistanceSetting));
    }

    storage::Record rematch(const storage::Record& finished, const kit::Preferences& preferences,
                            const Overrides& changes) const override
    {
        if (storage::scenarioNotesOf(finished) != nullptr)
            return control::newScenarioRecord(finished);
        control::WarOptions again = control::warRematch(finished);
        if (changes.level)
            again.seed = again.mapSeed = std::nullopt; // A new opponent is met on new ground.
        return control::newRecord(betweenPeople(finished.seats) ? again
                                                                : overridden(again, changes, preferences));
    }

    std::optional<storage::Record> gameFromScenario(const storage::Record& file,
                                                    const kit::Preferences& preferences,
                                                    std::optional<Seed> seed) const override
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

    Grid<QColor> glimpse(const control::SeatView& view) const override
    {
        const war::Observation& known = static_cast<const control::WarSeatView&>(view).observation();
        const FieldColours& colours = fieldColours();
        Grid<QColor> cells(known.layout().size, colours.unexplored);
        const auto paint = [&cells](const CellSet& some, const QColor& colour) {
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

    void addToGameMenu(QMenu& menu, MainWindow& window) const override
    {
        menu.addAction(tr("&Campaign"), &window, [&window] { showCampaign(window); });
        menu.addAction(tr("Map &editor"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, &window,
                       [&window] { maps::showEditor(window); });
    }

    void addToSettingsMenu(QMenu& menu, kit::Preferences& preferences) const override
    {
        addSwitch(menu, tr("&Symbols in State of War"), preferences, kSymbolsSetting);
        menu.addAction(tr("Show the State of War t&ips again"), &menu,
                       [&preferences] { restoreTips(preferences); });
    }
};

} // namespace

const GameModule& warModule()
{
    static const WarModule module;
    return module;
}

} // namespace gridfire::ui::war_view
