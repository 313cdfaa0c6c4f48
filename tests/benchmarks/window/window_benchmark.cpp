// Plays whole games in the real window, and measures how long its thread is ever busy, or how its memory
// grows.

#include "ui/battleship/waters/waters_scene.h"
#include "ui/kit/settings/settings.h"
#include "ui/player/keyboard_player.h"
#include "ui/support/game_window.h"
#include "ui/war/field/battlefield_scene.h"

#include <QApplication>
#include <QFile>

#include <fstream>
#include <malloc.h>
#include <unistd.h>

namespace gridfire::test {
namespace {

constexpr double kFrameMs = 16;

double clockMs(clockid_t clock)
{
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

/// How long this thread has been ready to run while every core was taken.
double queuedMs()
{
    double runningNs = 0;
    double queuedNs = 0;
    std::ifstream("/proc/thread-self/schedstat") >> runningNs >> queuedNs;
    return queuedNs / 1e6;
}

void printSpread(const char* clock, std::vector<double> times)
{
    std::ranges::sort(times);
    std::printf("    %-20s median %5.1f  p99 %5.1f  max %5.1f ms   over 16 ms: %td of %zu\n", clock,
                times.at(times.size() / 2), times[times.size() * 99 / 100], times.back(),
                times.end() - std::ranges::upper_bound(times, kFrameMs), times.size());
}

/// One pass of the event loop, in milliseconds. Input that arrives during it waits for its end.
struct Pass {
    double cpu = 0;
    double wall = 0;
    double unqueued = 0;
    bool thinking = false;
    bool shot = false; ///< A move, a shell, a splash, a fire or a sinking was on show.
    bool sinking = false;
};

Pass timePass(const std::function<void()>& work)
{
    const double queued = queuedMs();
    const double wallStart = clockMs(CLOCK_MONOTONIC);
    const double cpuStart = clockMs(CLOCK_THREAD_CPUTIME_ID);
    work();
    const double cpu = clockMs(CLOCK_THREAD_CPUTIME_ID) - cpuStart;
    const double wall = clockMs(CLOCK_MONOTONIC) - wallStart;
    return {cpu, wall, std::max(cpu, wall - (queuedMs() - queued))};
}

/// All of them, or those for which `only` holds.
void printPasses(const char* title, std::vector<Pass> passes, bool Pass::*only = nullptr)
{
    std::erase_if(passes, [only](const Pass& pass) { return only != nullptr && !(pass.*only); });
    if (passes.empty())
        return;
    std::printf("  %s\n", title);
    for (const auto& [clock, time] : {std::pair("CPU", &Pass::cpu), std::pair("wall", &Pass::wall),
                                      std::pair("wall less queueing", &Pass::unqueued)}) {
        std::vector<double> times(passes.size());
        std::ranges::transform(passes, times.begin(), time);
        printSpread(clock, times);
    }
}

/// Follows the effects on the boards.
class EffectWatch {
public:
    /// Notes in the pass just made what was on show when it began or ended.
    void label(Pass& pass, const QWidget& window)
    {
        const auto isEffect = [](QGraphicsItem* item) { return item->toGraphicsObject() != nullptr; };
        QList<QGraphicsItem*> effects;
        std::ptrdiff_t afloat = 0;
        for (const auto* scene : window.findChildren<ui::battleship_view::WatersScene*>()) {
            std::ranges::copy_if(scene->items(), std::back_inserter(effects), isEffect);
            afloat += std::ssize(scene->seen().shots.lengthsAfloat());
        }
        bool marching = false;
        for (const auto* scene : window.findChildren<ui::war_view::BattlefieldScene*>()) {
            std::ranges::copy_if(scene->items(), std::back_inserter(effects), isEffect);
            marching = scene->observation().units != units_ || scene->observation().enemies != enemies_ ||
                       scene->gliding();
            units_ = scene->observation().units;
            enemies_ = scene->observation().enemies;
        }
        pass.shot = marching || !effects.isEmpty() || !effects_.isEmpty();
        pass.sinking = !sinkings_.isEmpty() || afloat < afloat_;
        for (QGraphicsItem* effect : effects) {
            if (afloat < afloat_ && !effects_.contains(effect))
                sinkings_.append(effect->toGraphicsObject());
        }
        sinkings_.removeAll(nullptr);
        effects_ = effects;
        afloat_ = afloat;
    }

    bool idle() const { return effects_.isEmpty(); }

private:
    QList<QGraphicsItem*> effects_;
    QList<QPointer<QObject>> sinkings_;
    std::ptrdiff_t afloat_ = 0;
    std::vector<war::Unit> units_;
    std::vector<war::Sighting> enemies_;
};

void runEventLoopOnce()
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

/// With animations on, and the pointer wandering over the window.
void measureStalls(const QStringList& arguments)
{
    constexpr int kPersonPauseMs = 120;
    constexpr int kRoundsToShowAMove = 4;
    constexpr int kPointerPauseMs = 16;
    GameWindow game(arguments);
    game.preferences().set(ui::kit::kSpeedSetting, ui::kit::Speed::Fast);
    control::GameController& controller = game.window().controller();
    KeyboardPlayer player(game.window(), Seed{1});
    Random random(Seed{1}, "pointer");
    std::vector<Pass> passes;
    EffectWatch effects;
    QDeadlineTimer nextMove;
    QDeadlineTimer nextPointing;
    int roundsSinceMove = 0;
    const auto time = [&](const auto& work) {
        constexpr double kEmptyPassMs = 0.1;
        const bool thinking = controller.computerThinking();
        Pass pass = timePass(work);
        pass.thinking = thinking;
        effects.label(pass, game.window());
        if (pass.cpu > kEmptyPassMs)
            passes.push_back(pass);
    };
    while (!controller.match()->over() || !effects.idle()) {
        // A person also waits to see the last move, however slow the machine.
        if (++roundsSinceMove > kRoundsToShowAMove && nextMove.hasExpired() && !controller.match()->over() &&
            !controller.match()->computerToMove()) {
            time([&] { player.play(); });
            nextMove.setRemainingTime(kPersonPauseMs);
            roundsSinceMove = 0;
        }
        if (nextPointing.hasExpired()) {
            const Cell point{random.below(game.window().width()), random.below(game.window().height())};
            QMouseEvent move(QEvent::MouseMove, QPointF(point.x, point.y), QPointF(point.x, point.y), {}, {},
                             {});
            time([&] { QCoreApplication::sendEvent(game.window().windowHandle(), &move); });
            nextPointing.setRemainingTime(kPointerPauseMs);
        }
        time(runEventLoopOnce);
        QThread::msleep(1);
    }
    std::printf("%s: %d moves\n", qPrintable(arguments.join(' ')), controller.match()->record().moveCount());
    printPasses("every pass", passes);
    printPasses("while the AI thinks", passes, &Pass::thinking);
    printPasses("frames of a move or a shot", passes, &Pass::shot);
    printPasses("frames of a sinking", passes, &Pass::sinking);
}

void printMemory(int games)
{
    constexpr double kMebibyte = 1 << 20;
    QFile pages("/proc/self/statm");
    const double resident = pages.open(QIODevice::ReadOnly) ? pages.readAll().split(' ').at(1).toDouble() : 0;
    const auto heap = mallinfo2();
    std::printf("after %3d games: resident %.1f MiB, heap in use %.2f MiB\n", games,
                resident * getpagesize() / kMebibyte,
                static_cast<double>(heap.uordblks + heap.hblkhd) / kMebibyte);
    std::fflush(stdout);
}

/// The two games in turn, in one window that is never closed.
void measureMemory(int games)
{
    constexpr int kGamesBetweenReadings = 20;
    constexpr int kMovesBetweenPaints = 50;
    GameWindow game;
    game.window().resize(800, 560);
    control::GameController& controller = game.window().controller();
    KeyboardPlayer player(game.window(), Seed{1});
    for (int number = 1; number <= games; ++number) {
        const QString level = number % 2 == 0 ? "captain" : "officer";
        game.window().launcher().launch(*ui::shell::parseLaunchOptions(
            {"gridfire", "--level", level, "--seed", QString::number(number)}));
        while (!controller.match()->over()) {
            // Painting every move would take most of the time.
            game.window().setUpdatesEnabled(controller.match()->record().moveCount() % kMovesBetweenPaints ==
                                            0);
            player.play();
            runEventLoopOnce();
            if (controller.match()->computerToMove())
                QThread::usleep(500);
        }
        game.window().setUpdatesEnabled(true);
        game.waitForComputer();
        if (number % kGamesBetweenReadings == 0)
            printMemory(number);
    }
}

} // namespace
} // namespace gridfire::test

int main(int argc, char** argv)
{
    using namespace gridfire::test;
    const QApplication application(argc, argv);
    QApplication::setDoubleClickInterval(0);
    const QStringList arguments = QApplication::arguments();
    if (arguments.value(1) == "stalls") {
        if (arguments.value(2) != "war")
            measureStalls({"--rules", "russian", "--level", "admiral", "--seed", "1"});
        for (const char* rules : {"standard", "frontline"}) {
            if (arguments.value(2) != "battleship")
                measureStalls({"--game", "war", "--rules", rules, "--level", "general", "--seed", "1"});
        }
    } else if (arguments.value(1) == "memory") {
        measureMemory(arguments.value(2, "200").toInt());
    } else {
        std::fputs("Usage: window_benchmark stalls [battleship|war] | memory [GAMES]\n", stderr);
        return 2;
    }
}
