#include "battleship/play/battleship_seat_view.h"
#include "battleship/play/new_game.h"
#include "ui/kit/settings/settings.h"
#include "ui/support/accessible_tree.h"
#include "ui/support/game_window.h"

#include <QAbstractButton>

namespace gridfire::test {

class TwoPeopleTest : public QObject {
    Q_OBJECT

    static constexpr const char* kEnemy = "Enemy waters";

    static control::BattleshipSeatView& viewIn(const GameWindow& game)
    {
        return game.seatView<control::BattleshipSeatView>();
    }

    static storage::BattleshipBody bodyIn(const GameWindow& game)
    {
        return game.record().body.as<storage::BattleshipBody>();
    }

    static bool covered(const GameWindow& game)
    {
        return game.button("Ready") != nullptr &&
               game.window().findChildren<ui::board::BoardView*>().isEmpty();
    }

    static void startSmallGame(const GameWindow& game)
    {
        game.preferences().set(ui::kit::kMotionSetting, false);
        game.window().controller().start(control::newRecord(control::BattleshipOptions{
            .rules = {{6, 6}, {3, 2, 2}, battleship::Contact::Touch, battleship::TurnRule::AgainOnHit},
            .starter = control::Starter::You,
            .seed = Seed{1},
            .people = {{"North", "<b>South</b>"}}}));
        GameWindow::settle();
    }

    static void placeBehindCover(const GameWindow& game, const char* ships)
    {
        QVERIFY(covered(game));
        game.press("Ready");
        viewIn(game).setDraft(battleship::toDraft(*battleship::parseFleet(ships)));
        game.key(Qt::Key_Return, Qt::ControlModifier);
    }

    struct Sight {
        QImage pixels;
        QStringList tree;
    };

    /// All that the second player is shown, from the cover that follows the first one's placing.
    static std::vector<Sight> sightsOfSecondPlayer(const char* firstFleet, Cell firstNote)
    {
        GameWindow game;
        std::vector<Sight> sights;
        const auto look = [&] {
            game.waitForComputer();
            sights.push_back({game.window().grab().toImage(), accessibleTree(game.window())});
        };
        startSmallGame(game);
        placeBehindCover(game, firstFleet);
        look();
        game.relaunch();
        look();
        game.press("Ready");
        look();
        viewIn(game).setDraft(battleship::toDraft(*battleship::parseFleet("A1h3 A3h2 A5h2")));
        game.key(Qt::Key_Return, Qt::ControlModifier);
        look();
        viewIn(game).setNote(firstNote, battleship::Note::Ship);
        // The first player misses. The second hits on A1, where either fleet has a ship, but not the same
        // one.
        for (const Cell cell : {Cell{5, 5}, {0, 0}}) {
            game.clickCell(kEnemy, cell);
            look();
        }
        game.relaunch();
        look();
        return sights;
    }

private slots:
    void aWholeGameThroughTheWindow()
    {
        GameWindow game({"--opponent", "person", "--rules", "classic", "--first", "you", "--seed", "9"});
        for (int player = 0; player < 2; ++player) {
            QVERIFY(covered(game));
            game.press("Ready");
            game.key(Qt::Key_R, Qt::ControlModifier);
            game.key(Qt::Key_Return, Qt::ControlModifier);
        }
        QVERIFY(bodyIn(game).fleets.first != bodyIn(game).fleets.second);

        // The second player knows where to fire, and the first only finds water.
        while (!game.match().over()) {
            QVERIFY(game.button("Ready") == nullptr);
            QVERIFY2(!game.status().contains("computer"), qPrintable(game.status()));
            const Seat mover = viewIn(game).seat();
            const auto open = viewIn(game).observation().enemyWaters.cellsMarked(battleship::Mark::Unknown);
            const Cell target = *std::ranges::find_if(open, [&](Cell cell) {
                return battleship::slotAt(bodyIn(game).fleets[opponentOf(mover)], cell).has_value() ==
                       (mover == Seat::Second);
            });
            const int moves = game.record().moveCount();
            game.clickCell(kEnemy, target);
            QCOMPARE(game.record().moveCount(), moves + 1);
            if (moves == 7)
                game.relaunch();
        }
        QCOMPARE(viewIn(game).observation().winner, Seat::Second);
        QVERIFY2(game.status().contains("Player 2") && !game.status().contains("computer"),
                 qPrintable(game.status()));
    }

    void onePlayersSecretsChangeNothingThatTheOtherIsShown()
    {
        const std::vector<Sight> one = sightsOfSecondPlayer("A1h3 A3h2 A5h2", {3, 3});
        const std::vector<Sight> other = sightsOfSecondPlayer("D2v3 A1v2 E6h2", {1, 4});
        QCOMPARE(one.size(), 7U);
        for (std::size_t step = 0; step < one.size(); ++step) {
            QCOMPARE(one[step].tree, other[step].tree);
            QVERIFY2(one[step].pixels == other[step].pixels, qPrintable(QString::number(step)));
        }
        QVERIFY(one[4].pixels != one[5].pixels && one[4].tree != one[5].tree);
    }

    void notesShowOnTheirOwnersTurnOnly()
    {
        const GameWindow game;
        startSmallGame(game);
        placeBehindCover(game, "A1h3 A3h2 A5h2");
        placeBehindCover(game, "A1h3 A3h2 A5h2");
        game.clickCell(kEnemy, {3, 3}, Qt::RightButton);
        QVERIFY(game.cellLabel(kEnemy, {3, 3}).contains("noted"));
        game.clickCell(kEnemy, {5, 5});
        QCOMPARE(game.cellLabel(kEnemy, {3, 3}), "D4, unknown");
        QCOMPARE(game.cellLabel("Your fleet", {3, 3}), "D4, unknown");
        QCOMPARE(game.cellLabel("Your fleet", {5, 5}), "F6, miss");
        game.clickCell(kEnemy, {5, 5});
        QVERIFY(game.cellLabel(kEnemy, {3, 3}).contains("noted"));
    }
};

GRIDFIRE_SUITE(TwoPeopleTest)

} // namespace gridfire::test

#include "two_people_test.moc"
