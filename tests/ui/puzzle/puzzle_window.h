#pragma once

#include "puzzle/ai/counter.h"
#include "puzzle/play/match.h"
#include "ui/support/game_window.h"

#include <QFile>
#include <QLabel>
#include <QPushButton>

namespace gridfire::test {

/// Its ships are A1-C1, E1, A3-A4 and E5.
inline const QString kSmallPuzzle =
    "title A small one\nfleet 3 2 1 1\n<....4\n.....0\n.....?\n..~..1\n....o1\n3 1 1 0 2\n";

class PuzzleWindow : public GameWindow {
public:
    using GameWindow::GameWindow;

    void openFile(const QString& text)
    {
        QFile file(folder.filePath("puzzle.txt"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(text.toUtf8());
        file.close();
        relaunch({file.fileName()});
    }

    const puzzle::Body& body() const { return match().record().body.as<puzzle::Body>(); }
    /// "ship", "water" or "unknown", as a screen reader has it.
    QString markAt(Cell cell) const { return cellLabel("Puzzle", cell).section(", ", 1, 1); }
    QString advice() const { return window().centralWidget()->findChild<QLabel*>("advice")->text(); }
    void click(Cell cell, Qt::MouseButton which = Qt::LeftButton) const { clickCell("Puzzle", cell, which); }

    void drag(Cell from, Cell to, Qt::MouseButton which) const
    {
        QTest::mousePress(window().windowHandle(), which, {}, centreOf("Puzzle", from));
        QTest::mouseMove(window().windowHandle(), centreOf("Puzzle", to));
        QTest::mouseRelease(window().windowHandle(), which, {}, centreOf("Puzzle", to));
    }

    void pressOnceThere(const QString& text) const
    {
        QTRY_VERIFY2(button(text) != nullptr, qPrintable(text));
        press(text);
    }

    void markEveryShip() const
    {
        const std::vector<puzzle::Solution> solutions = *solve(body().puzzle);
        for (const puzzle::Ship& ship : solutions.at(0)) {
            for (const Cell cell : ship.cells()) {
                if (markAt(cell) == "unknown")
                    click(cell);
            }
        }
    }

    QTemporaryDir folder;
};

} // namespace gridfire::test
