#include "cli/war_arena.h"

#include "cli/arena.h"
#include "storage/record/text.h"
#include "war/ai/self_play.h"

#include <mutex>

namespace gridfire::cli {
namespace {

/// By player, not by seat: `first` is the one that --first names.
struct WarScore {
    PerSeat<int> wins;
    int starterWins = 0;
    int draws = 0;
};

storage::Record recordOfMatch(const war::Game& game, PerSeat<war::Player> players, Seed mapSeed)
{
    storage::Seats seats;
    for (const Seat seat : kSeats) {
        const std::string_view name = war::kPlayerNames[players[seat]];
        const auto level = war::kLevelNames.parse(name);
        seats[seat] =
            level ? storage::Computer{*level} : storage::Computer{war::kFixedPlanNames.parse(name).value()};
    }
    return {storage::newHeader(mapSeed), storage::WarBody{game.setup(), game.moves()}, seats};
}

void addWarFigures(Arena::Report& report, const WarScore& score, PerSeat<war::Player> players, bool extras)
{
    const auto share = [&](int games) {
        return QString::asprintf("%d (%.1f%%)", games,
                                 100.0 * games / static_cast<double>(report.lengths.count()));
    };
    const QString first = storage::toQString(war::kPlayerNames[players.first]);
    const QString second = storage::toQString(war::kPlayerNames[players.second]);
    report.json = {{"first", first},
                   {"second", second},
                   {"extras", extras},
                   {"first_wins", score.wins.first},
                   {"second_wins", score.wins.second},
                   {"starter_wins", score.starterWins},
                   {"draws", score.draws}};
    report.table = {{"extras", extras ? "on" : "off"},
                    {"first wins", share(score.wins.first) + ", " + first},
                    {"second wins", share(score.wins.second) + ", " + second},
                    {"starter wins", share(score.starterWins)},
                    {"draws", share(score.draws)}};
}

} // namespace

void runWarArena(const QStringList& arguments, const Console& console)
{
    const Options options(arguments,
                          Arena::syntax({.values = {"first", "second"}, .switches = {"no-extras"}}));
    const PerSeat<war::Player> players{options.choice("first", war::kPlayerNames),
                                       options.choice("second", war::kPlayerNames)};
    const bool extras = !options.has("no-extras");
    const Arena arena(options, console);

    WarScore score;
    Arena::Report report{.lengthUnit = "rounds", .timeUnit = "turn"};
    std::mutex reportMutex;
    const auto timeTurn = [&](Seat, std::chrono::nanoseconds thinking) {
        const std::lock_guard lock(reportMutex);
        report.times.add(thinking);
    };
    arena.run([&](int game) {
        // Each map is played twice, with the sides swapped. The luck differs, or a mirror match would repeat
        // itself.
        const bool swapped = game % 2 == 1;
        const Seed mapSeed = arena.seedFor("map", game / 2);
        const war::Setup setup{war::generateMap(mapSeed), extras ? war::Extras{} : war::Extras::none()};
        const auto seated = swapped ? PerSeat<war::Player>{players.second, players.first} : players;
        const auto match =
            selfPlay(setup, seated, arena.seedFor("luck", game), war::kArenaRoundCap, timeTurn);
        if (arena.saving())
            arena.save(game, recordOfMatch(match.game, seated, mapSeed));

        const std::lock_guard lock(reportMutex);
        report.lengths.add(match.rounds);
        if (const auto outcome = match.game.outcome()) {
            ++score.wins[swapped ? opponentOf(outcome->winner) : outcome->winner];
            score.starterWins += outcome->winner == setup.starter ? 1 : 0;
        } else {
            ++score.draws;
        }
    });
    addWarFigures(report, score, players, extras);
    arena.print(std::move(report));
}

} // namespace gridfire::cli
