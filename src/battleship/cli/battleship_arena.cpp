#include "battleship/ai/placement.h"
#include "battleship/cli/battleship_commands.h"
#include "battleship/cli/engine_contestant.h"
#include "battleship/cli/rules_text.h"
#include "battleship/record/body.h"
#include "cli/arena.h"
#include "record/text.h"

#include <memory>
#include <mutex>

namespace gridfire::cli {
namespace {

std::unique_ptr<Contestant> contestantOf(const Trial& trial, battleship::OddsCache& cache)
{
    if (std::holds_alternative<EngineCommand>(trial.shooter))
        return std::make_unique<EngineContestant>(trial);
    return std::make_unique<LevelContestant>(trial, cache);
}

/// Each measured game has its own, so that no game depends on another.
std::vector<battleship::PastGame> gamesBefore(const Trial& trial, Seed seed)
{
    Random random(seed, "games before");
    std::vector<battleship::PastGame> games(trial.gamesBefore.value_or(0));
    for (battleship::PastGame& game : games)
        game.fleet = trial.fleetFor(random.nextSeed());
    return games;
}

/// The same trial as a game, in which the fleet's owner shoots back.
storage::Record duel(const Trial& trial, Seat starter, const battleship::Fleet& quarry, Seed seed,
                     const battleship::Habits& habits, battleship::OddsCache& cache)
{
    const auto level = std::get<battleship::Level>(trial.shooter);
    const auto* placer = std::get_if<battleship::Level>(&trial.placer);
    const PerSeat<battleship::Level> players{level, placer != nullptr ? *placer : level};
    battleship::Game game({trial.rules, starter, {placeFleet(level, trial.rules, seed).value(), quarry}});
    while (!game.over()) {
        const Seat seat = game.toMove();
        const Cell target = chooseShot(players[seat], game.hitMapOf(seat), seed, habits, cache).value();
        if (!game.apply(battleship::Move::fire(seat, target)))
            throw Failure{ExitStatus::BadInput, "a player made an illegal shot"};
    }
    storage::BattleshipBody body = storage::bodyOf(game);
    body.salt = storage::newSalt();
    body.habits = habits;
    body.aiRevision = aiRevisionFor(habits);
    body.seedGiven = true;
    return {storage::newHeader(seed),
            std::move(body),
            {storage::Computer{players.first}, storage::Computer{players.second}}};
}

void addTrialFigures(Arena::Report& report, const Trial& trial)
{
    const auto add = [&](const QString& key, const QString& value) {
        report.json[key] = value;
        report.table.emplace_back(key, value);
    };
    add("rules", QString::fromStdString(rulesText(trial.rules)));
    if (const auto* level = std::get_if<battleship::Level>(&trial.shooter))
        add("level", storage::toQString(battleship::kLevelNames[*level]));
    else
        add("engine", std::get<EngineCommand>(trial.shooter).line);
    add("against", trial.placerName());
    if (trial.gamesBefore) {
        add("opponent", "person");
        report.json["after"] = *trial.gamesBefore;
        report.table.emplace_back("after", QString::number(*trial.gamesBefore));
    }
    const Distribution& shots = report.lengths;
    report.json["mean_shots"] = shots.mean();
    report.json["standard_error"] = shots.standardError();
    report.table.emplace_back("mean shots", QString::number(shots.mean(), 'f', 2));
    report.table.emplace_back("standard error", QString::number(shots.standardError(), 'f', 2));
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
    const Options options(arguments, Arena::syntax(Trial::syntax()));
    const Trial trial = Trial::from(options);
    const Arena arena(options, console);

    battleship::OddsCache cache;
    Arena::Report report{.lengthUnit = "shots", .timeUnit = "move"};
    Distribution volleys;
    std::mutex reportMutex;
    const auto play = [&](int game, Contestant& contestant) {
        const battleship::Fleet fleet = trial.fleetFor(arena.seedFor("fleet", game));
        const Seed seed = arena.seedFor("shots", game);
        Sinking sinking;
        try {
            contestant.prepare(seed, gamesBefore(trial, arena.seedFor("fleet", game)));
            sinking = contestant.sink(fleet);
        } catch (const Failure& failure) {
            throw Failure{failure.status, "game " + QString::number(game + 1) + ": " + failure.message};
        }
        if (arena.saving())
            arena.save(game, duel(trial, kSeats[game % 2], fleet, seed, contestant.habits(), cache));
        const std::lock_guard lock(reportMutex);
        report.lengths.add(sinking.shots);
        volleys.add(std::ssize(sinking.times));
        for (const auto time : sinking.times)
            report.times.add(time);
    };
    arena.runEachThread([&] {
        return [&, contestant = std::shared_ptr(contestantOf(trial, cache))](int game) {
            play(game, *contestant);
        };
    });
    addTrialFigures(report, trial);
    if (trial.volley)
        addVolleyFigures(report, *trial.volley, volleys);
    arena.print(std::move(report));
}

} // namespace gridfire::cli
