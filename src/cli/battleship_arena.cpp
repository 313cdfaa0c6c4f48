#include "cli/battleship_arena.h"

#include "battleship/ai/placement.h"
#include "battleship/ai/shooter.h"
#include "cli/arena.h"
#include "cli/rules_text.h"
#include "storage/record/text.h"

#include <mutex>

namespace gridfire::cli {
namespace {

/// One level shooting at fleet after fleet.
struct Trial {
    battleship::Rules rules;
    battleship::Level level = battleship::Level::Admiral;
    std::optional<battleship::Level> against; ///< Who hides the fleets; nobody for uniform ones.
    std::optional<int> volley;
};

/// What it took to sink one fleet.
struct Sinking {
    int shots = 0;                               ///< Up to the winning one.
    std::vector<std::chrono::nanoseconds> times; ///< One for each volley.
};

Trial readTrial(const Options& options)
{
    const auto rules = parseRules(options.text("rules").toStdString());
    if (!rules)
        options.reject("rules", rules.error());
    Trial trial{*rules, options.choice("level", battleship::kLevelNames)};
    if (options.has("against") && options.text("against").trimmed().toLower() != "uniform") {
        trial.against = battleship::kLevelNames.parse(options.text("against").toStdString());
        if (!trial.against)
            options.reject("against", "expected one of uniform, " + battleship::kLevelNames.list());
    }
    if (options.has("volley")) {
        trial.volley = static_cast<int>(options.number("volley", 1, trial.rules.board.area()));
        if (trial.volley > 1 && options.has("save"))
            options.reject("save", "no turn rule has volleys of a fixed size, so a record cannot hold them");
    }
    return trial;
}

battleship::Fleet quarryOf(const Trial& trial, Seed seed)
{
    Random random(seed, "uniform fleet");
    return (trial.against ? placeFleet(*trial.against, trial.rules, seed) : randomFleet(trial.rules, random))
        .value();
}

Sinking sink(const Trial& trial, const battleship::Fleet& fleet, Seed seed, battleship::OddsCache& cache)
{
    Sinking sinking;
    for (battleship::HitMap map(trial.rules); !map.allSunk();) {
        const auto start = std::chrono::steady_clock::now();
        const auto volley = chooseVolley(trial.level, map, trial.volley.value_or(1), seed, {}, cache);
        sinking.times.push_back(std::chrono::steady_clock::now() - start);
        for (auto cell = volley.begin(); cell != volley.end() && !map.allSunk(); ++cell, ++sinking.shots) {
            if (map.isOpen(*cell))
                map.record(answerShot(fleet, map, *cell));
        }
    }
    return sinking;
}

/// The same trial as a game, in which the fleet's owner shoots back.
storage::Record duel(const Trial& trial, const battleship::Setup& setup, Seed seed,
                     battleship::OddsCache& cache)
{
    const PerSeat<battleship::Level> players{trial.level, trial.against.value_or(trial.level)};
    battleship::Game game(setup);
    while (!game.over()) {
        const Seat seat = game.toMove();
        const Cell target = chooseShot(players[seat], game.hitMapOf(seat), seed, {}, cache).value();
        if (!game.apply(battleship::Move::fire(seat, target)))
            throw Failure{ExitStatus::BadInput, "a player made an illegal shot"};
    }
    storage::BattleshipBody body = storage::bodyOf(game);
    body.salt = storage::newSalt();
    body.aiRevision = battleship::kAiRevision;
    body.seedGiven = true;
    return {storage::newHeader(seed),
            std::move(body),
            {storage::Computer{players.first}, storage::Computer{players.second}}};
}

void addTrialFigures(Arena::Report& report, const Trial& trial)
{
    const QString rules = QString::fromStdString(rulesText(trial.rules));
    const QString level = storage::toQString(battleship::kLevelNames[trial.level]);
    const QString against =
        trial.against ? storage::toQString(battleship::kLevelNames[*trial.against]) : "uniform";
    const Distribution& shots = report.lengths;
    report.json = {{"rules", rules},
                   {"level", level},
                   {"against", against},
                   {"mean_shots", shots.mean()},
                   {"standard_error", shots.standardError()}};
    report.table = {{"rules", rules},
                    {"level", level},
                    {"against", against},
                    {"mean shots", QString::number(shots.mean(), 'f', 2)},
                    {"standard error", QString::number(shots.standardError(), 'f', 2)}};
}

void addVolleyFigures(Arena::Report& report, int size, const Distribution& volleys)
{
    report.json["volley"] = size;
    report.json["mean_volleys"] = volleys.mean();
    report.json["volleys_standard_error"] = volleys.standardError();
    report.table.emplace_back("volley", QString::number(size));
    report.table.emplace_back("mean volleys", QString::number(volleys.mean(), 'f', 2));
    report.table.emplace_back("standard error", QString::number(volleys.standardError(), 'f', 2));
}

} // namespace

void runBattleshipArena(const QStringList& arguments, const Console& console)
{
    const Options options(arguments, Arena::syntax({.values = {"rules", "level", "against", "volley"}}));
    const Trial trial = readTrial(options);
    const Arena arena(options, console);

    battleship::OddsCache cache;
    Arena::Report report{.lengthUnit = "shots", .timeUnit = "move"};
    Distribution volleys;
    std::mutex reportMutex;
    arena.run([&](int game) {
        // The fleet does not depend on the shooter's level, so two runs with one seed are a paired trial.
        const battleship::Fleet fleet = quarryOf(trial, arena.seedFor("fleet", game));
        const Seed seed = arena.seedFor("shots", game);
        const Sinking sinking = sink(trial, fleet, seed, cache);
        if (arena.saving()) {
            const battleship::Fleet own = placeFleet(trial.level, trial.rules, seed).value();
            arena.save(game, duel(trial, {trial.rules, kSeats[game % 2], {own, fleet}}, seed, cache));
        }
        const std::lock_guard lock(reportMutex);
        report.lengths.add(sinking.shots);
        volleys.add(std::ssize(sinking.times));
        for (const auto time : sinking.times)
            report.times.add(time);
    });
    addTrialFigures(report, trial);
    if (trial.volley)
        addVolleyFigures(report, *trial.volley, volleys);
    arena.print(std::move(report));
}

} // namespace gridfire::cli
