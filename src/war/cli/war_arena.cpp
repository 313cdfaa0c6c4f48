#include "war/cli/war_arena.h"

#include "record/text.h"
#include "war/cli/map_commands.h"
#include "war/cli/war_commands.h"
#include "war/cli/war_score.h"
#include "war/record/body.h"
#include "war/rules/notation.h"
#include "war/rules/variant.h"

#include <mutex>

namespace gridfire::cli {
namespace {

std::optional<war::UnitType> deniedTypeFrom(const Options& options, war::Player player)
{
    if (!options.has("deny"))
        return std::nullopt;
    if (!war::isLevel(player))
        options.reject("deny", "--first must be a level, not a one-idea plan");
    return options.choice("deny", war::kUnitNames);
}

/// The one that is given, or else the level that the map seats there.
war::Player playerIn(Seat seat, const Options& options, const std::optional<storage::MapFile>& map)
{
    const QString name = storage::toQString(storage::kSeatNames[seat]);
    const auto level = map && map->seats ? storage::skillOf<war::Level>((*map->seats)[seat]) : std::nullopt;
    return level && !options.has(name) ? playerOf(*level) : options.choice(name, war::kPlayerNames);
}

Arena::Report emptyReport(const war::Variant& variant)
{
    const QString rules = storage::toQString(war::kRuleSetNames[variant.rules]);
    const bool extras = variant.extras != war::Extras::none();
    return {.json = {{"rules", rules}, {"size", variant.mapSide}, {"extras", extras}},
            .table = {{"rules", QString("%1, %2x%2").arg(rules, QString::number(variant.mapSide))},
                      {"extras", extras ? "on" : "off"}},
            .lengthUnit = "rounds",
            .timeUnit = "turn"};
}

} // namespace

storage::Record recordOfMatch(storage::WarBody start, const war::Game& game, PerSeat<war::Player> players,
                              Seed seed)
{
    storage::Seats seats;
    for (const Seat seat : kSeats) {
        const std::string_view name = war::kPlayerNames[players[seat]];
        const auto level = war::kLevelNames.parse(name);
        seats[seat] =
            level ? storage::Computer{*level} : storage::Computer{war::kFixedPlanNames.parse(name).value()};
    }
    start.moves = game.moves();
    return {storage::newHeader(seed), start, seats};
}

war::Variant variantFrom(const Options& options)
{
    war::Variant variant{.extras = options.has("no-extras") ? war::Extras::none() : war::Extras{}};
    variant.rules = options.read("rules", war::kRuleSetNames).value_or(variant.rules);
    variant.mapSide = options.read("size", "one of " + std::string(war::kMapSideList), war::parseMapSide)
                          .value_or(variant.mapSide);
    return variant;
}

std::optional<storage::MapFile> variedMapFrom(const Options& options)
{
    std::optional<storage::MapFile> map = mapFrom(options);
    if (map && options.has("no-extras"))
        map->setup.extras = war::Extras::none();
    return map;
}

void runWarArena(const QStringList& arguments, const Console& console)
{
    const Options options(arguments, Arena::syntax({.values = {"first", "second", "rules", "size", "deny",
                                                               "mission", "scenario", "map"},
                                                    .switches = {"no-extras", "resign"}}));
    if (options.has("mission") || options.has("scenario"))
        return runScenarioArena(options, console);
    const std::optional<storage::MapFile> map = variedMapFrom(options);
    const PerSeat<war::Player> players{playerIn(Seat::First, options, map),
                                       playerIn(Seat::Second, options, map)};
    const war::Variant variant = map ? variantOf(map->setup) : variantFrom(options);
    const std::optional<war::UnitType> denied = deniedTypeFrom(options, players.first);
    const bool resign = options.has("resign");
    const Arena arena(options, console);

    WarScore score(players);
    Arena::Report report = emptyReport(variant);
    if (map) {
        const QString title = storage::textIn(map->notes.title, "en");
        report.json["map"] = title;
        report.table.front().second = report.json["rules"].toString() + ", " + title;
    }
    std::mutex reportMutex;
    const auto timeTurn = [&](Seat, std::chrono::nanoseconds thinking) {
        const std::lock_guard lock(reportMutex);
        report.times.add(thinking);
    };
    arena.run([&](int game) {
        // Each generated map is played twice, with the sides swapped. The luck differs, or a mirror match
        // would repeat itself.
        const bool swapped = !map && game % 2 == 1;
        const Seed mapSeed = arena.seedFor("map", game / 2);
        const auto seated = swapped ? PerSeat<war::Player>{players.second, players.first} : players;
        war::Terms terms{.resign = resign, .onTurn = timeTurn};
        terms.denied[swapped ? Seat::Second : Seat::First] = denied;
        const storage::WarBody start =
            map ? gameOn(*map, map->setup.starter) : storage::WarBody{setupOf(variant, mapSeed, Seat::First)};
        const auto match = selfPlay(start.setup, seated, arena.seedFor("luck", game), terms);
        if (arena.saving())
            arena.save(game, recordOfMatch(start, match.game, seated, mapSeed));

        const std::lock_guard lock(reportMutex);
        report.lengths.add(match.rounds);
        score.add(match, swapped);
    });
    score.addTo(report);
    arena.print(std::move(report));
}

} // namespace gridfire::cli
