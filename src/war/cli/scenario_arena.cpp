#include "record/text.h"
#include "storage/disk/files.h"
#include "war/campaign/missions.h"
#include "war/cli/war_arena.h"
#include "war/cli/war_score.h"

#include <mutex>

namespace gridfire::cli {
namespace {

storage::Record scenarioFrom(const Options& options)
{
    const QString source = options.has("mission") ? "mission" : "scenario";
    for (const char* other : {"second", "rules", "size", "map", "deny", "no-extras", "resign"}) {
        if (options.has(other))
            throw Failure{ExitStatus::BadUsage, QString("--%1 does not go with --%2").arg(other, source)};
    }
    if (options.has("mission") && options.has("scenario"))
        throw Failure{ExitStatus::BadUsage, "give either --mission or --scenario"};
    if (options.has("mission"))
        return storage::missionScenario(
            static_cast<int>(options.number("mission", 1, storage::kMissionCount)));
    const QString path = options.text("scenario");
    const auto record = storage::readRecord(path);
    if (!record)
        throw Failure{ExitStatus::BadInput, path + ": " + describe(record.error())};
    if (scenarioNotesOf(*record) == nullptr)
        throw Failure{ExitStatus::BadInput, path + ": this record has no \"scenario\""};
    if (!storage::skillOf<war::Level>(record->seats[opponentOf(viewingSeat(record->seats))]))
        throw Failure{ExitStatus::BadInput, path + ": \"seats\" names no level to play against"};
    return *record;
}

} // namespace

void runScenarioArena(const Options& options, const Console& console)
{
    const war::Player player = options.choice("first", war::kPlayerNames);
    const storage::Record scenario = scenarioFrom(options);
    const Arena arena(options, console);
    const auto& body = scenario.body.as<storage::WarBody>();
    const Seat seat = viewingSeat(scenario.seats);
    const auto level = storage::skillOf<war::Level>(scenario.seats[opponentOf(seat)]);
    PerSeat<war::Player> seated{player, player};
    seated[opponentOf(seat)] = war::playerOf(*level);

    WarScore score({player, seated[opponentOf(seat)]});
    const QString title = storage::textIn(body.notes->title, "en");
    Arena::Report report{.json = {{"scenario", title}},
                         .table = {{"scenario", title}},
                         .lengthUnit = "rounds",
                         .timeUnit = "turn"};
    std::map<storage::Medal, int> medals;
    std::mutex reportMutex;
    const auto timeTurn = [&](Seat, std::chrono::nanoseconds thinking) {
        const std::lock_guard lock(reportMutex);
        report.times.add(thinking);
    };
    arena.run([&](int game) {
        const Seed luck = arena.seedFor("luck", game);
        const war::SelfPlay match = selfPlay(body.setup, seated, luck, {.onTurn = timeTurn});
        if (arena.saving())
            arena.save(game, recordOfMatch(body, match.game, seated, luck));
        const std::lock_guard lock(reportMutex);
        report.lengths.add(match.rounds);
        score.add(match, seat == Seat::Second);
        ++medals[medalFor(*body.notes, match.game, seat)];
    });
    score.addTo(report);
    for (const storage::Medal medal :
         {storage::Medal::Gold, storage::Medal::Silver, storage::Medal::Bronze}) {
        const QString name = storage::toQString(storage::kMedalNames[medal]);
        report.json[name] = medals[medal];
        report.table.emplace_back(name, QString::number(medals[medal]));
    }
    arena.print(std::move(report));
}

} // namespace gridfire::cli
