// Plays whole games in the real window, and measures how long its thread is ever busy, or how its memory
// grows.

#include "ui/kit/settings/settings.h"
#include "ui/player/keyboard_player.h"
#include "ui/support/game_window.h"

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

/// Passes of the event loop. Input that arrives during one waits for its end.
class Passes {
public:
    void time(const std::function<void()>& pass)
    {
        constexpr double kEmptyPassMs = 0.1;
        const double queued = queuedMs();
        const double wall = clockMs(CLOCK_MONOTONIC);
        const double cpu = clockMs(CLOCK_THREAD_CPUTIME_ID);
        pass();
        if (const double used = clockMs(CLOCK_THREAD_CPUTIME_ID) - cpu; used > kEmptyPassMs) {
            cpu_.push_back(used);
            wall_.push_back(clockMs(CLOCK_MONOTONIC) - wall);
            unqueued_.push_back(std::max(used, wall_.back() - (queuedMs() - queued)));
        }
    }

    void print(const char* title) const
    {
        std::printf("  %s\n", title);
        printSpread("CPU", cpu_);
        printSpread("wall", wall_);
        printSpread("wall less queueing", unqueued_);
    }

private:
    std::vector<double> cpu_;
    std::vector<double> wall_;
    std::vector<double> unqueued_;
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
    constexpr int kPointerPauseMs = 16;
    GameWindow game(arguments);
    game.preferences().set(ui::kit::kSpeedSetting, ui::kit::Speed::Fast);
    control::GameController& controller = game.window().controller();
    KeyboardPlayer player(game.window(), Seed{1});
    Random random(Seed{1}, "pointer");
    Passes thinking;
    Passes otherwise;
    QDeadlineTimer nextMove;
    QDeadlineTimer nextPointing;
    while (!controller.match()->over()) {
        const auto time = [&](const auto& pass) {
            (controller.computerThinking() ? thinking : otherwise).time(pass);
        };
        if (nextMove.hasExpired() && !controller.match()->computerToMove()) {
            time([&] { player.play(); });
            nextMove.setRemainingTime(kPersonPauseMs);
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
    thinking.print("while the AI thinks");
    otherwise.print("at other times");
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
        game.window().launch(
            *ui::app::parseLaunchOptions({"gridfire", "--level", level, "--seed", QString::number(number)}));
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
        measureStalls({"--rules", "russian", "--level", "admiral", "--seed", "1"});
        measureStalls({"--game", "war", "--level", "general", "--seed", "1"});
    } else if (arguments.value(1) == "memory") {
        measureMemory(arguments.value(2, "200").toInt());
    } else {
        std::fputs("Usage: window_benchmark stalls | memory [GAMES]\n", stderr);
        return 2;
    }
}
