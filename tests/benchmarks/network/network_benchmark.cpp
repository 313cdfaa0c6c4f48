#include "battleship/ai/placement.h"
#include "battleship/play/new_game.h"
#include "net/support/by_letter.h"
#include "net/support/ordeals.h"
#include "net/support/stand_in_relay.h"

#include <QCoreApplication>
#include <QtConcurrentMap>

#include <benchmark/benchmark.h>
#include <numeric>

namespace gridfire::test {
namespace {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

void endure(benchmark::State& state, const std::function<Ordeal(int)>& play)
{
    int number = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const Ordeal ordeal = play(number++);
        if (!ordeal.survived)
            qWarning("Game %d failed", number - 1);
        for (const auto& [name, count] : {std::pair{"failed", ordeal.survived ? 0 : 1},
                                          {"moves", ordeal.moves},
                                          {"cuts", ordeal.harm.cuts},
                                          {"stalls", ordeal.harm.stalls},
                                          {"splits", ordeal.harm.splits},
                                          {"kills", ordeal.kills}})
            state.counters[name].value += count;
    }
}

void roughProxy(benchmark::State& state)
{
    endure(state, playThroughRoughProxy);
}

void kills(benchmark::State& state)
{
    endure(state, [](int number) { return playWithKills(number, GRIDFIRE_CLI); });
}

void letters(benchmark::State& state)
{
    std::map<std::string, std::vector<int>> lengths;
    std::vector<int> numbers(state.max_iterations);
    std::iota(numbers.begin(), numbers.end(), 0);
    QThreadPool tables;
    tables.setMaxThreadCount(4);
    const auto games = QtConcurrent::mapped(&tables, numbers,
                                            [](int number) { return playByLetters(number, GRIDFIRE_CLI); });
    endure(state, [&](int number) {
        Ordeal ordeal = games.resultAt(number);
        std::ranges::copy(ordeal.lengths,
                          std::back_inserter(lengths[number % 2 == 0 ? "battleship" : "war"]));
        return ordeal;
    });
    for (auto& [game, all] : lengths) {
        std::ranges::sort(all);
        state.counters[game + "_letters"] = static_cast<double>(all.size());
        state.counters[game + "_median"] = all.at(all.size() / 2);
        state.counters[game + "_longest"] = all.back();
    }
}

void sit(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Plays a game at random, and notes how long each shot takes to reach the other side's view.
void timeShots(Table& table, Random& random, std::vector<double>& times, std::chrono::milliseconds pause = {})
{
    const auto settled = [&table] {
        return !table.host.controller.autosave().busy() && !table.guest.controller.autosave().busy();
    };
    for (const Side* side : {&table.host, &table.guest})
        side->place(toText(randomFleet(side->battle().rules(), random).value()).c_str());
    while (eventually([&] {
               return settled() && (table.host.closed() ||
                                    (!table.host.battle().placing() && table.host.battle().awaited()) ||
                                    (!table.guest.battle().placing() && table.guest.battle().awaited()));
           }) &&
           !table.host.closed()) {
        const bool hostFires = table.host.battle().awaited();
        control::BattleshipSeatView& gunner = (hostFires ? table.host : table.guest).battle();
        const Side& target = hostFires ? table.guest : table.host;
        const Cell cell =
            random.pick(gunner.observation().enemyWaters.cellsMarked(battleship::Mark::Unknown));
        if (pause.count() > 0)
            sit(pause);
        const Clock::time_point start = Clock::now();
        QObject::connect(
            &target.battle(), &control::BattleshipSeatView::eventOccurred, &gunner,
            [&times, start] { times.push_back(Milliseconds(Clock::now() - start).count()); },
            Qt::SingleShotConnection);
        gunner.fire({cell});
        static_cast<void>(eventually([&] { return gunner.called().empty(); }));
    }
}

void reportTimes(benchmark::State& state, std::vector<double> times)
{
    std::ranges::sort(times);
    state.counters["shots"] = static_cast<double>(times.size());
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["p99_ms"] = times[times.size() * 99 / 100];
    state.counters["max_ms"] = times.back();
}

/// With an argument of 0 nothing is written, which leaves out the disk's delay.
void moveLatency(benchmark::State& state)
{
    Random random(Seed{1}, "latency");
    std::vector<double> times;
    for ([[maybe_unused]] const auto iteration : state) {
        Table table;
        if (!table.seat(newOffer(control::BattleshipOptions{}, false)))
            return state.SkipWithError("the game did not begin");
        if (state.range(0) == 0) {
            table.host.session().saveWith(nullptr);
            table.guest.session().saveWith(nullptr);
        }
        timeShots(table, random, times);
    }
    reportTimes(state, times);
}

/// Two computers that use the relay that GRIDFIRE_RELAY names, or else a stand-in.
struct RelayedPair {
    RelayedPair()
    {
        for (const Seat seat : kSeats)
            relays[seat].allowOnly({url});
    }

    [[nodiscard]] bool seat(Table& table)
    {
        const net::Offer offer = newOffer(control::BattleshipOptions{}, false);
        table.host.sit(control::Session::invite(offer, storage::Person{}, {url}, &relays.first));
        acceptInvitation(table.guest, table.host, "Bob", &relays.second);
        return table.begins();
    }

    StandInRelay standIn;
    QString url = qEnvironmentVariable("GRIDFIRE_RELAY", standIn.url());
    PerSeat<net::Relays> relays{net::Relays(), net::Relays()};
};

/// A shot a second, since a relay tells events apart by whole seconds.
void relayLatency(benchmark::State& state)
{
    Random random(Seed{1}, "latency");
    std::vector<double> times;
    for ([[maybe_unused]] const auto iteration : state) {
        RelayedPair pair;
        Table table;
        if (!pair.seat(table))
            return state.SkipWithError("the game did not begin");
        timeShots(table, random, times, std::chrono::seconds(1));
    }
    reportTimes(state, times);
}

/// The processor time of both sides of 20 games, over two minutes once they ask only once a minute.
void relayWaiting(benchmark::State& state)
{
    RelayedPair pair;
    std::deque<Table> tables(20);
    if (!std::ranges::all_of(tables, [&pair](Table& table) { return pair.seat(table); }))
        return state.SkipWithError("a game did not begin");
    sit(std::chrono::seconds(70));
    for ([[maybe_unused]] const auto iteration : state)
        sit(std::chrono::minutes(2));
}

/// The processor time of both sides together, over half a minute with no move.
void waiting(benchmark::State& state)
{
    Table table;
    if (!table.beginTinyBattle())
        return state.SkipWithError("the game did not begin");
    for ([[maybe_unused]] const auto iteration : state)
        sit(std::chrono::seconds(30));
}

BENCHMARK(moveLatency)->ArgName("saving")->Arg(0)->Arg(1)->Iterations(10)->Unit(benchmark::kMillisecond);
BENCHMARK(waiting)->Iterations(1)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
BENCHMARK(relayLatency)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(relayWaiting)->Iterations(1)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
BENCHMARK(roughProxy)->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK(kills)->Iterations(50)->Unit(benchmark::kMillisecond);
BENCHMARK(letters)->Iterations(200)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace gridfire::test

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
