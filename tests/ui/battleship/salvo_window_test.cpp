#include "battleship/play/battleship_seat_view.h"
#include "ui/support/game_window.h"

namespace gridfire::test {

class SalvoWindowTest : public QObject {
    Q_OBJECT

    static constexpr const char* kEnemy = "Enemy waters";

    static control::BattleshipSeatView& viewIn(const GameWindow& game)
    {
        return game.seatView<control::BattleshipSeatView>();
    }

    static QStringList salvoAgainst(const QString& level)
    {
        return {"--rules", "classic", "--turn", "salvo", "--level", level, "--first", "you", "--seed", "5"};
    }

    static void begin(const GameWindow& game)
    {
        game.waitForComputer();
        game.key(Qt::Key_R, Qt::ControlModifier);
        game.key(Qt::Key_Return, Qt::ControlModifier);
    }

private slots:
    void targetsCanBeChangedAndOnlyAFullVolleyFires()
    {
        const GameWindow game(salvoAgainst("cadet"));
        begin(game);
        for (const int x : {0, 1, 2, 3, 1})
            game.clickCell(kEnemy, {x, 0});
        QCOMPARE(game.cellLabel(kEnemy, {0, 0}), "A1, unknown, target");
        QCOMPARE(game.cellLabel(kEnemy, {1, 0}), "B1, unknown");
        game.key(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(game.record().moveCount(), 0);

        for (const char* cell : {"e5", "f6", "g7"}) {
            game.type(cell);
            game.key(Qt::Key_Return);
        }
        QCOMPARE(game.cellLabel(kEnemy, {6, 6}), "G7, unknown");
        game.key(Qt::Key_Return, Qt::ControlModifier);
        game.waitForComputer();
        const std::vector<battleship::Event> events = viewIn(game).observation().events;
        QCOMPARE(events.size(), 2U);
        QCOMPARE(events[0].targets(), (battleship::Volley{{0, 0}, {2, 0}, {3, 0}, {4, 4}, {5, 5}}));
        QCOMPARE(events[1].shots.size(), 5U);
    }

    void firingByTheButtonLeavesTheKeyboardOnTheBoard()
    {
        const GameWindow game(salvoAgainst("cadet"));
        begin(game);
        for (const int x : {0, 1, 2, 3, 4})
            game.clickCell(kEnemy, {x, 0});
        game.key(Qt::Key_Tab);
        game.key(Qt::Key_Return);
        game.waitForComputer();
        QCOMPARE(game.record().moveCount(), 2);
        QVERIFY(game.board(kEnemy).hasFocus());
    }

    void aHintMarksAWholeVolley()
    {
        const GameWindow game(salvoAgainst("cadet"));
        begin(game);
        game.press("Hint");
        QTRY_COMPARE_WITH_TIMEOUT(viewIn(game).targets().size(), 5U, 60'000);
        game.press("Fire");
        QVERIFY(game.record().moveCount() > 0);
    }

    void aWholeGameWithARelaunch()
    {
        GameWindow game(salvoAgainst("captain"));
        begin(game);
        for (int volleys = 0; !game.match().over(); ++volleys) {
            QVERIFY(volleys < 40);
            if (volleys == 2)
                game.relaunch();
            const auto open = viewIn(game).observation().enemyWaters.cellsMarked(battleship::Mark::Unknown);
            for (int shot = 0; shot < viewIn(game).volleySize(); ++shot)
                game.clickCell(kEnemy, open[shot]);
            game.key(Qt::Key_Return, Qt::ControlModifier);
            game.waitForComputer();
        }
        const battleship::Observation end = viewIn(game).observation();
        QCOMPARE(end.winner, Seat::Second);
        QVERIFY(end.ownWaters.allSunk());
    }
};

GRIDFIRE_SUITE(SalvoWindowTest)

} // namespace gridfire::test

#include "salvo_window_test.moc"
