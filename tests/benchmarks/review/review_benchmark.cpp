#include "../../support/battleship_record.h"
#include "battleship/ai/placement.h"
#include "battleship/ai/shooter.h"
#include "record/codec.h"
#include "storage/disk/files.h"
#include "ui/battleship/parts.h"
#include "ui/battleship/replay/review_panel.h"
#include "ui/kit/settings/settings.h"
#include "ui/kit/theme/theme.h"
#include "ui/shell/history/archive_page.h"
#include "ui/shell/replay/replay_page.h"
#include "ui/war/war_module.h"

#include <QApplication>
#include <QFile>
#include <QSlider>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace gridfire::ui {
namespace {

using battleship::Level;

/// A whole game in which `person` stands in for the player, against a cadet, who hardly ever ends it first.
storage::Record duel(const battleship::Rules& rules, Level person, Seed seed)
{
    const battleship::Fleet fleet = battleship::placeFleet(Level::Sailor, rules, seed, {}).value();
    battleship::Game game({rules, Seat::First, {fleet, fleet}});
    battleship::OddsCache cache;
    while (!game.over()) {
        const Seat seat = game.toMove();
        const Level level = seat == Seat::First ? person : Level::Cadet;
        const Cell cell = battleship::chooseShot(level, game.hitMapOf(seat), seed, {}, cache).value();
        if (!game.apply(battleship::Move::fire(seat, cell)))
            qFatal("A shot was refused");
    }
    return {storage::newHeader(seed), storage::bodyOf(game), storage::personAgainst(Level::Cadet)};
}

storage::Record sampleWar()
{
    return *storage::readRecord(GRIDFIRE_SOURCE_DIR "/tests/storage/samples/war-v1.gridfire");
}

/// Shows the page, and returns when `ready()` and it has been painted.
template <class Ready>
void showUntil(QWidget& page, Ready ready)
{
    page.resize(1120, 660);
    page.show();
    while (!ready())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QApplication::processEvents();
    page.repaint();
}

/// Each iteration is another game, with nothing cached.
void reviewGame(benchmark::State& state, const battleship::Rules& rules, Level person)
{
    std::vector<storage::Record> games;
    games.reserve(static_cast<std::size_t>(state.max_iterations));
    for (int seed = 0; seed < state.max_iterations; ++seed)
        games.push_back(duel(rules, person, static_cast<Seed>(seed)));
    kit::Preferences preferences;
    const QTemporaryDir folder;
    std::clock_t slowest = 0;
    for ([[maybe_unused]] auto iteration : state) {
        control::GameController controller(folder.path());
        const std::clock_t start = std::clock();
        const std::unique_ptr<kit::Page> page(
            battleship_view::makeBattleshipReplay(games.back(), preferences, controller));
        showUntil(*page, [&] { return page->findChild<replay::ReviewPanel*>()->review().has_value(); });
        slowest = std::max(slowest, std::clock() - start);
        games.pop_back();
    }
    state.counters["slowest_cpu_ms"] = 1000.0 * static_cast<double>(slowest) / CLOCKS_PER_SEC;
}

/// A jump to a far position, painted.
void scrubWar(benchmark::State& state)
{
    kit::Preferences preferences;
    const QTemporaryDir folder;
    control::GameController controller(folder.path());
    const std::unique_ptr<kit::Page> page(war_view::makeWarReplay(sampleWar(), preferences, controller));
    showUntil(*page, [] { return true; });
    auto* slider = page->findChild<QSlider*>();
    for ([[maybe_unused]] auto iteration : state) {
        slider->setValue((slider->value() + 101) % slider->maximum());
        QApplication::processEvents();
    }
}

void open5000Games(benchmark::State& state, history::ArchivePage* (*make)(const QString&))
{
    const QTemporaryDir root;
    storage::Record record = duel(battleship::russianRules(), Level::Captain, Seed{});
    if (storage::makeFolder(root.filePath("history")))
        qFatal("Cannot make the history");
    for (int number = 1; number <= 5000; ++number) {
        record.header = storage::newHeader(Seed{});
        QFile file(storage::numberedPath(root.filePath("history/game"), number));
        if (!file.open(QIODevice::WriteOnly) || file.write(storage::encode(record)) <= 0)
            qFatal("Cannot fill the history");
    }
    if (storage::History(root.path()).games().size() != 5000)
        state.SkipWithError("Games are missing");
    for ([[maybe_unused]] auto iteration : state) {
        const std::unique_ptr<history::ArchivePage> page(make(root.path()));
        showUntil(*page, [&] { return !page->loading(); });
    }
}

void tenTimes(benchmark::internal::Benchmark* each)
{
    each->Iterations(10)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(reviewGame, russianCaptain, battleship::russianRules(), Level::Captain)->Apply(tenTimes);
BENCHMARK_CAPTURE(reviewGame, russianSailor, battleship::russianRules(), Level::Sailor)->Apply(tenTimes);
BENCHMARK_CAPTURE(reviewGame, russianCadet, battleship::russianRules(), Level::Cadet)->Apply(tenTimes);
BENCHMARK_CAPTURE(reviewGame, classicSailor, battleship::classicRules(), Level::Sailor)->Apply(tenTimes);
BENCHMARK(scrubWar)->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(open5000Games, statistics, history::makeStatisticsPage)->Apply(tenTimes);
BENCHMARK_CAPTURE(open5000Games, history, [](const QString& folder) {
    return history::makeHistoryPage(folder);
})->Apply(tenTimes);

} // namespace
} // namespace gridfire::ui

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    const gridfire::ui::kit::Preferences preferences;
    gridfire::ui::kit::installGameStyle(preferences);
    benchmark::RunSpecifiedBenchmarks();
}
