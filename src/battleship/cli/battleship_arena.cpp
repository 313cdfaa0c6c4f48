#include "battleship/ai/fleet_styles.h"
#include "battleship/ai/placement.h"
#include "battleship/ai/shooter.h"
#include "battleship/cli/battleship_commands.h"
#include "battleship/cli/engine.h"
#include "battleship/cli/engine_process.h"
#include "battleship/record/battleship_text.h"
#include "battleship/record/body.h"
#include "cli/arena.h"

namespace gridfire::cli {
namespace {

/// What the arena measures: one shooter, at fleet after fleet.
struct Trial {
    battleship::Rules rules;
    battleship::Level level = battleship::Level::Admiral;
    QString engine; ///< A program that speaks the engine protocol, and shoots in place of the level.
    std::chrono::seconds patience{10};
    QString against = "uniform"; ///< The name of the placer or of the style, whichever is set.
    std::optional<battleship::Level> placer;
    battleship::FleetMaker style;
    std::optional<int> volley;
    /// If the shooter is told that it faces a person: how many of that person's games it has seen.
    std::optional<int> gamesBefore;

    /// It does not depend on the shooter, so two runs with one seed are a paired trial.
    battleship::Fleet fleetFor(Seed seed) const
    {
        Random random(seed, "uniform fleet");
        const auto fleet = placer ? placeFleet(*placer, rules, seed) : style(random);
        if (!fleet)
            throw badInput("the board is too crowded for " + against + " fleets");
        return *fleet;
    }
};

void readShooter(const Options& options, Trial& trial)
{
    constexpr int kMostPatience = 86'400;
    if (!options.has("engine")) {
        if (options.has("timeout"))
            options.reject("timeout", "only for --engine");
        if (options.has("level") || !options.has("opponent"))
            trial.level = options.choice("level", battleship::kLevelNames);
        return;
    }
    if (options.has("level"))
        options.reject("level", "--engine takes its place");
    if (options.has("save"))
        options.reject("save", "a record has no seat for an outside engine");
    trial.engine = options.text("engine");
    if (QProcess::splitCommand(trial.engine).isEmpty())
        options.reject("engine", "expected a command");
    trial.patience =
        std::chrono::seconds(options.number("timeout", 1, kMostPatience, trial.patience.count()));
}

void readPlacer(const Options& options, Trial& trial)
{
    using battleship::FleetStyle;
    if (options.has("against"))
        trial.against = toQString(lowercased(trimmed(options.text("against").toStdString())));
    trial.placer = battleship::kLevelNames.parse(trial.against.toStdString());
    if (trial.placer)
        return;
    const auto style = battleship::kFleetStyleNames.parse(trial.against.toStdString());
    if (!style)
        options.reject("against", "expected one of " + battleship::kFleetStyleNames.list() + ", " +
                                      battleship::kLevelNames.list());
    trial.style = battleship::fleetMakerFor(*style, trial.rules);
    if (!trial.style)
        options.reject("against", style == FleetStyle::Flat || style == FleetStyle::Spaced
                                      ? "that style is for the classic rules alone"
                                      : "the fleet does not fit in that style");
}

Trial readTrial(const Options& options)
{
    constexpr int kMostGamesBefore = 1000;
    const auto rules = storage::parseRules(options.text("rules").toStdString());
    if (!rules)
        options.reject("rules", rules.error());
    Trial trial{*rules};
    readShooter(options, trial);
    readPlacer(options, trial);
    if (options.has("volley"))
        trial.volley = static_cast<int>(options.number("volley", 1, rules->board.area()));
    if (trial.volley > 1 && options.has("save"))
        options.reject("save", "no turn rule has volleys of a fixed size, so a record cannot hold them");
    if (options.read("opponent", kOpponentNames) == Opponent::Person)
        trial.gamesBefore = static_cast<int>(options.number("after", 0, kMostGamesBefore, 0));
    else if (options.has("after"))
        options.reject("after", "only with --opponent person");
    return trial;
}

/// What it took to sink one fleet.
struct Sinking {
    int shots = 0;                               ///< Up to the winning one.
    std::vector<std::chrono::nanoseconds> times; ///< One for each volley.
};

/// The shooter of a trial, for one game after another on one thread.
class Contestant {
public:
    Contestant(const Trial& trial, battleship::OddsCache& cache) : trial_(trial), cache_(cache)
    {
        if (!trial.engine.isEmpty())
            engine_.emplace(trial.engine, trial.patience);
    }

    /// Starts afresh, with nothing behind it but games drawn from `pastSeed`, so that no game depends on
    /// another.
    void prepare(Seed seed, Seed pastSeed)
    {
        seed_ = seed;
        Random random(pastSeed, "games before");
        std::vector<battleship::PastGame> before(trial_.gamesBefore.value_or(0));
        for (battleship::PastGame& game : before)
            game.fleet = trial_.fleetFor(random.nextSeed());
        if (!engine_) {
            habits_ = trial_.gamesBefore ? learnHabits(trial_.rules, before, cache_) : battleship::Habits{};
            return;
        }
        engine_->ask("rules " + toQString(storage::rulesText(trial_.rules)));
        // A bot that draws no lots has no use for a seed.
        engine_->ask("seed " + storage::seedText(seed), true);
        if (trial_.gamesBefore)
            engine_->ask("opponent person");
        for (const battleship::PastGame& game : before)
            sink(game.fleet);
    }

    Sinking sink(const battleship::Fleet& fleet)
    {
        if (engine_)
            engine_->ask("new");
        const int count = trial_.volley.value_or(1);
        Sinking sinking;
        for (battleship::HitMap map(trial_.rules); !map.allSunk();) {
            const auto start = std::chrono::steady_clock::now();
            const battleship::Volley volley =
                engine_ ? engine_->askVolley(map, count)
                        : chooseVolley(trial_.level, map, count, seed_, habits_, cache_);
            sinking.times.push_back(std::chrono::steady_clock::now() - start);
            for (const Cell cell : volley) {
                if (map.allSunk())
                    break;
                ++sinking.shots;
                if (!map.isOpen(cell))
                    continue;
                map.record(answerShot(fleet, map, cell));
                if (engine_)
                    engine_->ask("shot " + toQString(storage::shotText(map.shots().back())));
            }
        }
        return sinking;
    }

    /// The same trial as a game, in which the fleet's owner shoots back.
    storage::Record duel(Seat starter, const battleship::Fleet& quarry) const
    {
        const PerSeat<battleship::Level> players{trial_.level, trial_.placer.value_or(trial_.level)};
        const battleship::Fleet own = placeFleet(trial_.level, trial_.rules, seed_).value();
        storage::BattleshipBody body{.rules = trial_.rules,
                                     .starter = starter,
                                     .fleets = {toDraft(own), toDraft(quarry)},
                                     .battleBegun = true,
                                     .salt = storage::newSalt(),
                                     .aiRevision = aiRevisionFor(habits_),
                                     .habits = habits_,
                                     .seedGiven = true};
        for (battleship::Battle battle(trial_.rules, starter); !battle.over();) {
            const Seat seat = battle.toMove();
            const battleship::Move move{
                seat, chooseVolley(players[seat], battle.hitMapOf(seat), 1, seed_, habits_, cache_)};
            if (move.targets.empty() || battle.check(move))
                throw badInput("a player made an illegal shot");
            makeMove(body, battle, move);
        }
        return {storage::newHeader(seed_),
                body,
                {storage::Computer{players.first}, storage::Computer{players.second}}};
    }

private:
    const Trial& trial_;
    battleship::OddsCache& cache_;
    std::optional<EngineProcess> engine_;
    Seed seed_{};
    battleship::Habits habits_;
};

void addFigures(Arena::Report& report, const Trial& trial, const Distribution& volleys)
{
    const auto addMean = [&](const QString& unit, const QString& errorKey, const Distribution& counts) {
        report.json["mean_" + unit] = counts.mean();
        report.json[errorKey] = counts.standardError();
        report.table.emplace_back("mean " + unit, QString::number(counts.mean(), 'f', 2));
        report.table.emplace_back("standard error", QString::number(counts.standardError(), 'f', 2));
    };
    report.add("rules", toQString(storage::rulesText(trial.rules)));
    if (trial.engine.isEmpty())
        report.add("level", toQString(battleship::kLevelNames[trial.level]));
    else
        report.add("engine", trial.engine);
    report.add("against", trial.against);
    if (trial.gamesBefore) {
        report.add("opponent", "person");
        report.add("after", *trial.gamesBefore);
    }
    addMean("shots", "standard_error", report.lengths);
    if (trial.volley) {
        report.add("volley", *trial.volley);
        addMean("volleys", "volleys_standard_error", volleys);
    }
}

} // namespace

void runBattleshipArena(const QStringList& arguments, const Console& console)
{
    const Options options(arguments, Arena::syntax({.values = {"rules", "level", "engine", "timeout",
                                                               "against", "volley", "opponent", "after"}}));
    const Trial trial = readTrial(options);
    const Arena arena(options, console);

    battleship::OddsCache cache;
    Arena::Report report{.lengthUnit = "shots", .timeUnit = "move"};
    Distribution volleys;
    std::mutex reportMutex;
    const auto play = [&](int game, Contestant& contestant) {
        const battleship::Fleet fleet = trial.fleetFor(arena.seedFor("fleet", game));
        Sinking sinking;
        try {
            contestant.prepare(arena.seedFor("shots", game), arena.seedFor("fleet", game));
            sinking = contestant.sink(fleet);
        } catch (const Failure& failure) {
            throw Failure{failure.status, "game " + QString::number(game + 1) + ": " + failure.message};
        }
        if (arena.saving())
            arena.save(game, contestant.duel(kSeats[game % 2], fleet));
        const std::lock_guard lock(reportMutex);
        report.lengths.add(sinking.shots);
        volleys.add(std::ssize(sinking.times));
        for (const auto time : sinking.times)
            report.times.add(time);
    };
    arena.runEachThread([&] {
        return [&, contestant = std::make_shared<Contestant>(trial, cache)](int game) {
            play(game, *contestant);
        };
    });
    addFigures(report, trial, volleys);
    arena.print(std::move(report));
}

} // namespace gridfire::cli
