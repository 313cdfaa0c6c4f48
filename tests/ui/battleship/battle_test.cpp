#include "battleship/record/body.h"
#include "fleet_hand.h"
#include "ui/kit/settings/settings.h"
#include "ui/kit/widgets/move_log.h"

#include <QAbstractButton>
#include <QLabel>
#include <QPlainTextEdit>

namespace gridfire::test {

class BattleTest : public QObject {
    Q_OBJECT

    static constexpr const char* kEnemy = "Enemy waters";

    static control::BattleshipSeatView& viewIn(const GameWindow& game)
    {
        return game.seatView<control::BattleshipSeatView>();
    }

    /// A test may peek, through the record.
    static battleship::Fleet enemyFleet(const GameWindow& game)
    {
        return *battleship::toFleet(game.record().body.as<storage::BattleshipBody>().fleets.second);
    }

    static Cell openWater(const GameWindow& game)
    {
        const battleship::Draft ships = battleship::toDraft(enemyFleet(game));
        const auto open = viewIn(game).observation().enemyWaters.cellsMarked(battleship::Mark::Unknown);
        return *std::ranges::find_if(open, [&](Cell cell) { return !battleship::slotAt(ships, cell); });
    }

    static void beginBattle(const GameWindow& game)
    {
        game.waitForComputer();
        game.key(Qt::Key_R, Qt::ControlModifier);
        game.key(Qt::Key_Return, Qt::ControlModifier);
    }

    static std::size_t shotsFired(const GameWindow& game)
    {
        return viewIn(game).observation().enemyWaters.shots().size();
    }

    const QStringList russian_{"--rules", "russian", "--level", "captain", "--first", "you", "--seed", "5"};

private slots:
    void aWholeGameByMouse_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("layout");
        QTest::newRow("russian") << "russian"
                                 << "A1h4 F1v3 H1h3 A3v2 C3h2 J9v2 A10h1 C10h1 E10h1 G6h1";
        QTest::newRow("classic") << "classic"
                                 << "A1v5 B1h4 B2h3 J8v3 E6h2";
    }

    void aWholeGameByMouse()
    {
        QFETCH(QString, rules);
        QFETCH(QString, layout);
        const GameWindow game({"--rules", rules, "--level", "sailor", "--seed", "3"});
        game.preferences().set(ui::kit::kMotionSetting, rules == "classic");
        const FleetHand hand(game);
        const battleship::Fleet fleet = *battleship::parseFleet(layout.toStdString());
        for (int slot = 0; slot < std::ssize(fleet); ++slot)
            hand.place(slot, fleet[slot]);
        QCOMPARE(hand.draft(), layout.toStdString());
        game.press("Start battle");

        for (game.waitForComputer(); !viewIn(game).over(); game.waitForComputer()) {
            const std::size_t before = shotsFired(game);
            game.clickCell(kEnemy,
                           viewIn(game).observation().enemyWaters.cellsMarked(battleship::Mark::Unknown)[0]);
            QCOMPARE(shotsFired(game), before + 1);
        }

        const battleship::Observation view = viewIn(game).observation();
        QVERIFY(game.status().contains(view.winner == Seat::First ? "You win" : "The computer wins"));
        QCOMPARE(game.window().findChild<ui::kit::MoveLog*>()->count(), std::ssize(view.events));
        for (const battleship::Ship& ship : enemyFleet(game))
            QVERIFY(!game.cellLabel(kEnemy, ship.origin).contains("unknown"));

        game.press("Rematch");
        QVERIFY(viewIn(game).placing());
        QCOMPARE(viewIn(game).rules(), view.rules());
        QCOMPARE(storage::skillOf<battleship::Level>(viewIn(game).opponent()), battleship::Level::Sailor);
    }

    void aWholeGameByKeyboard()
    {
        const GameWindow game(russian_);
        beginBattle(game);
        for (const battleship::Ship& ship : enemyFleet(game)) {
            for (const Cell cell : ship.cells()) {
                game.type(QString::fromStdString(lowercased(toText(cell))));
                game.key(Qt::Key_Return);
            }
        }
        QVERIFY(game.status().contains("You win"));
        game.key(Qt::Key_Tab);
        game.key(Qt::Key_Return);
        QVERIFY(viewIn(game).placing());
    }

    void cellsAreNamedByWhatIsKnown()
    {
        const GameWindow game(russian_);
        beginBattle(game);
        const battleship::Ship cruiser = enemyFleet(game)[1];
        const QString name = QString::fromStdString(toText(cruiser.origin));
        QCOMPARE(game.cellLabel(kEnemy, cruiser.origin), name + ", unknown");
        game.clickCell(kEnemy, cruiser.origin, Qt::RightButton);
        QCOMPARE(game.cellLabel(kEnemy, cruiser.origin), name + ", unknown, noted as a ship");
        game.clickCell(kEnemy, cruiser.origin);
        QCOMPARE(game.cellLabel(kEnemy, cruiser.origin), name + ", hit");
        for (const Cell cell : cruiser.cells())
            game.clickCell(kEnemy, cell);
        QCOMPARE(game.cellLabel(kEnemy, cruiser.origin), name + ", sunk, Cruiser");
        QVERIFY(game.status().contains("dead (Cruiser)"));
        QVERIFY(game.board(kEnemy).accessibleDescription().contains("Cruiser, length 3: 1 of 2 afloat"));
    }

    void doubleClicksAndPointlessShotsCostNothing()
    {
        const GameWindow game(russian_);
        beginBattle(game);
        const Cell miss = openWater(game);
        QTest::mouseDClick(game.window().windowHandle(), Qt::LeftButton, {}, game.centreOf(kEnemy, miss));
        game.waitForComputer();
        QCOMPARE(shotsFired(game), 1U);

        const battleship::Fleet fleet = enemyFleet(game);
        QTest::mouseDClick(game.window().windowHandle(), Qt::LeftButton, {},
                           game.centreOf(kEnemy, fleet[0].origin));
        QVERIFY(game.status().contains(": hit"));
        game.clickCell(kEnemy, fleet.back().origin);
        const battleship::Observation before = viewIn(game).observation();

        for (const Cell old : {miss, fleet[0].origin}) {
            game.clickCell(kEnemy, old);
            QVERIFY(game.status().contains("already fired at " + QString::fromStdString(toText(old))));
        }
        game.clickCell(kEnemy, before.enemyWaters.cellsMarked(battleship::Mark::Water)[0]);
        QVERIFY(game.status().contains("must be water"));
        QCOMPARE(viewIn(game).observation(), before);
    }

    void aDoubleClickAcrossAGridLineIsOneShot()
    {
        const GameWindow game(russian_);
        beginBattle(game);
        const battleship::Ship ship = enemyFleet(game)[0];
        game.clickCell(kEnemy, ship.origin);
        QTest::mouseDClick(game.board(kEnemy).viewport(), Qt::LeftButton, {},
                           game.board(kEnemy).viewportRect(ship.origin + ship.step()).center());
        QCOMPARE(shotsFired(game), 1U);
    }

    void aDoubleClickOnStartBattlePressesNothingBehindIt()
    {
        const GameWindow game(russian_);
        game.waitForComputer();
        game.press("Random");
        const QAbstractButton* start = game.button("Start battle");
        const QPoint point = start->mapTo(&game.window(), start->rect().center());

        for (int click = 0; click < 2; ++click) {
            QTest::mouseClick(game.window().windowHandle(), Qt::LeftButton, {}, point);
            QTest::lastMouseTimestamp -= QTest::mouseDoubleClickInterval; // Undoes QTest's spacing of clicks.
            GameWindow::settle();
        }
        // The log lies there now. Nothing that acts may.
        QVERIFY(game.window().findChild<ui::kit::MoveLog*>()->isAncestorOf(game.window().childAt(point)));
        QVERIFY(!game.record().header.assisted);
    }

    void clicksWhileTheComputerShootsAreNotKept()
    {
        const GameWindow game(russian_);
        beginBattle(game);
        game.window().controller().setBeat(std::chrono::hours(1));
        game.clickCell(kEnemy, openWater(game));
        game.clickCell(kEnemy, openWater(game));
        game.key(Qt::Key_Return);
        const QPoint point = game.centreOf(kEnemy, openWater(game));
        QTest::mousePress(game.window().windowHandle(), Qt::LeftButton, {}, point);
        QVERIFY(game.status().contains("The computer is firing"));

        game.window().controller().setBeat({});
        game.waitForComputer();
        QTest::mouseRelease(game.window().windowHandle(), Qt::LeftButton, {}, point);
        QCOMPARE(shotsFired(game), 1U);
    }

    void theRulesAndTheSealAreOnShow()
    {
        const GameWindow game(russian_);
        beginBattle(game);
        QString shown;
        for (const QLabel* label : game.window().findChildren<QLabel*>())
            shown += label->isVisible() ? label->text() : QString();
        QVERIFY(shown.contains("never touch") && shown.contains("until you miss"));
        const auto body = game.record().body.as<storage::BattleshipBody>();
        QVERIFY(shown.contains("Enemy fleet sealed"));
        game.press("Fair play…");
        QString digests;
        for (const QPlainTextEdit* box : game.window().findChildren<QPlainTextEdit*>())
            digests += box->toPlainText();
        QCOMPARE(digests, storage::commitTo(enemyFleet(game), body.salt).digest + body.briefingDigest);
        QVERIFY(!viewIn(game).openedSeals());
    }

    void theSealUnderAnEmptyBoardSaysWhoseFleetItIs()
    {
        const GameWindow game(russian_);
        game.waitForComputer();
        QStringList shown;
        for (const QLabel* label : game.window().findChildren<QLabel*>())
            shown << (label->isVisible() ? label->text() : QString());
        QCOMPARE(shown.filter("sealed"), QStringList{"Enemy fleet sealed"});
    }

    void hintsAndOddsMarkTheGameAssisted()
    {
        const GameWindow game({"--rules", "classic", "--first", "you", "--seed", "5"});
        beginBattle(game);
        QVERIFY(!game.record().header.assisted);
        game.press("Show odds");
        QTRY_COMPARE_WITH_TIMEOUT(game.cellLabel(kEnemy, {0, 0}), QString("A1, unknown, 8%"), 60'000);
        game.press("Hint");
        QTRY_VERIFY_WITH_TIMEOUT(game.status().contains("No cell is likelier"), 60'000);
        QVERIFY(game.cellLabel(kEnemy, game.board(kEnemy).boardScene().cursorCell()).endsWith("hint"));
        QVERIFY(game.record().header.assisted);
    }

    void aTossIsToldAndAChosenStarterIsNot()
    {
        for (const char* first : {"toss", "computer"}) {
            // The first seed whose toss the computer wins.
            std::uint64_t seed = 0;
            while (control::startingSeat(control::Starter::Toss, Seed{seed}) != control::kComputerSeat)
                ++seed;
            const GameWindow game({"--level", "cadet", "--first", first, "--seed", QString::number(seed)});
            beginBattle(game);
            game.waitForComputer();
            QCOMPARE(game.status().contains("won the toss"), first == QString("toss"));
            QVERIFY(game.status().contains("first shot") && game.status().contains("Click a cell"));
        }
    }

    void surrenderingAsksFirst()
    {
        const GameWindow game(russian_);
        beginBattle(game);
        game.press("Surrender…");
        game.press("Cancel");
        QVERIFY(!viewIn(game).over());
        game.press("Surrender…");
        game.press("Surrender");
        QCOMPARE(viewIn(game).observation().winner, Seat::Second);
        QCOMPARE(viewIn(game).openedSeals()->fleet.finding, storage::SealFinding::Verified);
    }
};

GRIDFIRE_SUITE(BattleTest)

} // namespace gridfire::test

#include "battle_test.moc"
