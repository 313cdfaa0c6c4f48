// Beats the recruit in the real window, under the standard rules, and counts the clicks and keys that it
// takes. It plays as a person might who has read the tips, and uses neither Suggest nor Take over.

#include "ui/support/game_window.h"
#include "war/play/war_seat_view.h"

#include <QAbstractButton>
#include <QApplication>

#include <algorithm>
#include <cstdio>

namespace gridfire::test {
namespace {

constexpr int kSeeds = 10;
constexpr int kTargetInputs = 300;
constexpr int kLastRound = 100;
constexpr int kArmyForTheAssault = 7;

/// Counts what reaches the window, so that nothing the player does goes uncounted.
class InputCounter : public QObject {
public:
    InputCounter() { qApp->installEventFilter(this); }
    int count = 0;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const bool press = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::KeyPress;
        count += press && watched->isWindowType() ? 1 : 0;
        return false;
    }
};

class Veteran {
public:
    explicit Veteran(GameWindow& game) : game_(game), seat_(game.seatView<control::WarSeatView>()) {}

    void playTurn()
    {
        if (seat_.surrenderOffered())
            return click("Play on");
        if (!seat_.orders().rallyFlag())
            order("Rally flag", view().layout().centre().front());
        if (std::ssize(view().units) >= kArmyForTheAssault &&
            seat_.orders().rallyFlag() != view().enemyBase()) {
            order("Rally flag", view().enemyBase());
            build();
            order("Advance", view().enemyBase());
        }
        build();
        click("End turn");
        if (game_.button("End turn anyway") != nullptr) {
            click("Fire at will");
            click("Fire!");
            click("End turn");
        }
    }

private:
    const war::Observation& view() const { return seat_.observation(); }

    void click(const QString& text)
    {
        if (const QAbstractButton* button = game_.button(text); button != nullptr && !seat_.over())
            QTest::mouseClick(game_.window().windowHandle(), Qt::LeftButton, {},
                              button->mapTo(&game_.window(), button->rect().center()));
        GameWindow::settle();
    }

    void order(const QString& button, Cell cell)
    {
        click(button);
        game_.clickCell("Battlefield", cell);
    }

    /// Tanks and guns in turn, by mouse: two clicks each.
    void build()
    {
        const auto next = [this] {
            return view().tally.built[war::UnitType::Tank] > view().tally.built[war::UnitType::Artillery]
                       ? war::UnitType::Artillery
                       : war::UnitType::Tank;
        };
        while (!war::whyNotBuild(view(), next()))
            order(next() == war::UnitType::Tank ? "Build: Tank" : "Build: Artillery",
                  freeBuildCells(view()).front());
    }

    GameWindow& game_;
    control::WarSeatView& seat_;
};

/// Nothing unless the enemy base was destroyed.
std::optional<int> inputsToWin(int seed)
{
    GameWindow game({"--game", "war", "--level", "recruit", "--seed", QString::number(seed)});
    const war::Observation& view = game.seatView<control::WarSeatView>().observation();
    Veteran player(game);
    const InputCounter inputs;
    for (game.waitForComputer(); !view.outcome && view.round <= kLastRound; game.waitForComputer())
        player.playTurn();
    const bool won = view.outcome && view.outcome->winner == view.seat;
    std::printf("seed %2d: %s in round %d, %d clicks and keys\n", seed, won ? "won" : "NOT won", view.round,
                inputs.count);
    return won ? std::optional(inputs.count) : std::nullopt;
}

} // namespace
} // namespace gridfire::test

int main(int argc, char** argv)
{
    using namespace gridfire::test;
    const QApplication application(argc, argv);
    QApplication::setDoubleClickInterval(0);
    std::vector<int> counts;
    for (int seed = 1; seed <= kSeeds; ++seed)
        counts.push_back(inputsToWin(seed).value_or(10 * kTargetInputs));
    std::ranges::sort(counts);
    const int median = (counts[kSeeds / 2 - 1] + counts[kSeeds / 2]) / 2;
    std::printf("median: %d\n", median);
    return median <= kTargetInputs ? 0 : 1;
}
