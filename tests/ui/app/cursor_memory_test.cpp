#include "ui/kit/widgets/page.h"
#include "ui/shell/language.h"
#include "ui/support/game_window.h"

#include <QApplication>

namespace gridfire::test {

class CursorMemoryTest : public QObject {
    Q_OBJECT

    static constexpr Cell kD4{3, 3};

    static Cell focusedCursor()
    {
        const auto* view = qobject_cast<ui::board::BoardView*>(QApplication::focusWidget());
        return view != nullptr ? view->boardScene().cursorCell() : Cell{-1, -1};
    }

    static void beginBattle(const GameWindow& game)
    {
        game.key(Qt::Key_R, Qt::ControlModifier);
        game.key(Qt::Key_Return, Qt::ControlModifier);
        game.waitForComputer();
    }

private slots:
    void theCursorStaysWhereItWas_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<bool>("inBattle");
        QTest::newRow("placing") << "battleship" << false;
        QTest::newRow("battle") << "battleship" << true;
        QTest::newRow("war") << "war" << false;
    }

    void theCursorStaysWhereItWas()
    {
        QFETCH(const QString, kind);
        QFETCH(const bool, inBattle);
        const GameWindow game({"--game", kind, "--first", "you", "--seed", "3"});
        game.waitForComputer();
        if (inBattle)
            beginBattle(game);
        game.type("d4");

        game.key(Qt::Key_T, Qt::ControlModifier);
        QVERIFY(focusedCursor() != kD4);
        game.key(Qt::Key_Escape);
        QCOMPARE(focusedCursor(), kD4);
        game.preferences().set(ui::shell::kLanguageSetting, "de");
        GameWindow::settle();
        QCOMPARE(focusedCursor(), kD4);
    }

    void anotherStageOrGameDoesNotInheritIt()
    {
        const GameWindow game({"--game", "battleship", "--first", "you", "--seed", "3"});
        game.waitForComputer();
        game.type("d4");
        emit qobject_cast<ui::kit::Page*>(game.window().centralWidget())->outdated();
        GameWindow::settle();
        QCOMPARE(focusedCursor(), Cell{});

        game.type("d4");
        game.window().launcher().launch(*ui::shell::parseLaunchOptions({"gridfire", "--game", "battleship"}));
        game.waitForComputer();
        QCOMPARE(focusedCursor(), Cell{});
    }
};

GRIDFIRE_SUITE(CursorMemoryTest)

} // namespace gridfire::test

#include "cursor_memory_test.moc"
