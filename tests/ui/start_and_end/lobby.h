#pragma once

#include "battleship/record/body.h"
#include "control/background_job.h"
#include "storage/statistics/summary.h"
#include "ui/opponents/level_picker.h"
#include "ui/support/game_window.h"

#include <QApplication>
#include <QLabel>
#include <QRadioButton>

namespace gridfire::test {

/// The real window, for tests of what surrounds a game.
class Lobby : public GameWindow {
public:
    using GameWindow::GameWindow;

    QWidget& front() const
    {
        QWidget* dialog = QApplication::activeModalWidget();
        return dialog != nullptr ? *dialog : *window().centralWidget();
    }

    /// By its object name or its accessible name.
    template <class Widget>
    Widget& part(const QString& name) const
    {
        for (Widget* widget : front().findChildren<Widget*>()) {
            if (widget->objectName() == name || widget->accessibleName() == name)
                return *widget;
        }
        qFatal("Nothing is named %s", qPrintable(name));
    }

    /// The text of every label on show, a line each.
    QString words() const
    {
        QStringList texts;
        for (const QLabel* label : front().findChildren<QLabel*>()) {
            if (label->isVisible())
                texts << label->text();
        }
        return texts.join('\n');
    }

    /// Waits for the history to be read and the shots to be judged.
    void waitForFigures() const
    {
        waitForComputer();
        QVERIFY(QTest::qWaitFor(
            [this] {
                return std::ranges::none_of(front().findChildren<control::BackgroundJob*>(),
                                            &control::BackgroundJob::busy);
            },
            120'000));
        settle();
    }

    storage::GameSummary summary() const { return storage::summarise(record()).value(); }

    /// Lays out every person's fleet at random.
    void beginBattle() const
    {
        for (int person = 0; person < (summary().pair() != nullptr ? 2 : 1); ++person) {
            waitForComputer();
            pressIfOffered("Ready");
            key(Qt::Key_R, Qt::ControlModifier);
            key(Qt::Key_Return, Qt::ControlModifier);
        }
        pressIfOffered("Ready");
        waitForComputer();
    }

    /// Builds a soldier, so that there is a game to give up.
    void beginWar() const
    {
        waitForComputer();
        type("1");
    }

    /// A test may peek, through the record.
    std::vector<Cell> shipCellsOf(Seat seat) const
    {
        std::vector<Cell> cells;
        const storage::Record now = record();
        for (const auto& ship : now.body.as<storage::BattleshipBody>().fleets[seat]) {
            for (const Cell cell : ship->cells())
                cells.push_back(cell);
        }
        return cells;
    }

    /// The mover sinks the fleet of `loser`, after wasting some shots on open water.
    void sinkFleetOf(Seat loser, int misses = 0) const
    {
        const std::vector<Cell> ships = shipCellsOf(loser);
        for (int column = 0; misses > 0; ++column) {
            if (std::ranges::count(ships, Cell{column, 0}) == 0 && misses-- > 0)
                clickCell("Enemy waters", {column, 0});
            waitForComputer();
        }
        for (const Cell cell : ships) {
            waitForComputer();
            clickCell("Enemy waters", cell);
        }
    }

    void winBattle(int misses = 0) const
    {
        beginBattle();
        sinkFleetOf(Seat::Second, misses);
        waitForFigures();
    }

    void surrender() const
    {
        window().askToSurrender();
        settle();
        press("Surrender");
        waitForFigures();
    }

private:
    void pressIfOffered(const QString& text) const
    {
        if (button(text) != nullptr)
            press(text);
    }
};

} // namespace gridfire::test
