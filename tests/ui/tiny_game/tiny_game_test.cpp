#include "sticks.h"
#include "storage/disk/files.h"
#include "ui/support/game_window.h"

#include <QTreeView>

namespace gridfire::sticks {

class TinyGameTest : public QObject {
    Q_OBJECT

    static void take(const test::GameWindow& game, int count)
    {
        game.press(QString("Take %1").arg(count));
        game.waitForComputer();
    }

private slots:
    void isPlayedSavedResumedAndListed()
    {
        test::GameWindow game;
        game.press("Play");
        take(game, 2);
        QCOMPARE(game.status(), "4 left");
        const auto saved = storage::readRecord(game.dataFolder() + "/unfinished/sticks.gridfire");
        QCOMPARE(saved->body.as<Body>().takes, (std::vector{2, 1}));

        game.relaunch();
        QTRY_COMPARE(game.status(), "4 left");
        take(game, 1);
        take(game, 2);
        QTRY_VERIFY(game.button("Rematch") != nullptr);

        game.key(Qt::Key_H, Qt::ControlModifier);
        const QAbstractItemModel& table = *game.window().findChild<QTreeView*>()->model();
        QTRY_COMPARE(table.rowCount(), 1);
        QStringList row;
        for (int column = 1; column < table.columnCount(); ++column)
            row << table.index(0, column).data().toString();
        QCOMPARE(row, (QStringList{"Sticks", "Seven sticks", "Novice", "Won", "5 moves"}));

        game.press("Replay");
        QCOMPARE(game.status(), "After move 0");
    }

    void startsFromTheCommandLineAndFromItsDialog()
    {
        const test::GameWindow game({"--level", "novice"});
        QCOMPARE(game.status(), "7 left");
        const QUuid first = game.record().header.id;
        game.key(Qt::Key_N, Qt::ControlModifier);
        game.press("Start");
        QVERIFY(game.record().header.id != first);
    }
};

GRIDFIRE_SUITE(TinyGameTest)

} // namespace gridfire::sticks

#include "tiny_game_test.moc"
