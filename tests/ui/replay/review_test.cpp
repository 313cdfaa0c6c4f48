#include "battleship/ai/shooter.h"
#include "battleship/play/battleship_seat_view.h"
#include "battleship/record/body.h"
#include "record/record.h"
#include "replay_window.h"
#include "storage/disk/history.h"
#include "support/battleship_record.h"
#include "ui/battleship/replay/review_panel.h"
#include "ui/battleship/replay/review_words.h"
#include "ui/battleship/waters/fleet_tally.h"
#include "ui/kit/widgets/line_chart.h"
#include "ui/shell/replay/move_list.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QCheckBox>
#include <QClipboard>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTabBar>

namespace gridfire::test {

class ReviewTest : public QObject {
    Q_OBJECT

    static constexpr const char* kOwn = "Your fleet";
    static constexpr const char* kEnemy = "Enemy waters";
    static constexpr int kMoves = 15;

    /// A 5x5 board and two destroyers each; a cadet answers every shot. The person misses B1 and A2, wastes a
    /// shot on the cornered A1, hits D4, wanders off to A5, and then sinks both ships.
    static storage::Record duel()
    {
        const battleship::Rules rules{
            {5, 5}, {2, 2}, battleship::Contact::Touch, battleship::TurnRule::Alternate};
        const auto fleetOf = [](const char* one, const char* other) {
            return battleship::Fleet{*battleship::parseShip(one), *battleship::parseShip(other)};
        };
        battleship::Game game({rules, Seat::First, {fleetOf("B3h2", "D5h2"), fleetOf("D4h2", "C2h2")}});
        battleship::OddsCache cache;
        for (const Cell cell : {Cell{1, 0}, {0, 1}, {0, 0}, {3, 3}, {0, 4}, {4, 3}, {2, 1}, {3, 1}}) {
            const auto reply = battleship::chooseShot(battleship::Level::Cadet, game.hitMapOf(Seat::Second),
                                                      Seed{1}, {}, cache);
            if (game.apply(battleship::Move::fire(Seat::First, cell)) && !game.over())
                static_cast<void>(game.apply(battleship::Move::fire(Seat::Second, *reply)));
        }
        storage::BattleshipBody body = storage::bodyOf(game);
        body.aiRevision = battleship::aiRevisionFor(body.habits);
        body.salt = storage::newSalt();
        return {storage::newHeader(Seed{1}), body, storage::personAgainst(battleship::Level::Cadet)};
    }

    static storage::BattleshipBody& bodyOf(storage::Record& record)
    {
        return record.body.as<storage::BattleshipBody>();
    }

    static bool reviewed(const ReplayWindow& game)
    {
        return game.part<ui::replay::ReviewPanel>().review().has_value();
    }

    static QString wordsOf(const ReplayWindow& game)
    {
        QString text;
        for (const auto* label : game.part<ui::replay::ReviewPanel>().findChildren<QLabel*>())
            text += label->isVisible() ? label->text().simplified() + ' ' : QString();
        return text;
    }

    static void hideOdds(const ReplayWindow& game)
    {
        game.window().findChild<QCheckBox*>()->setChecked(false);
    }

    static void openTab(const ReplayWindow& game, int index)
    {
        game.part<QTabBar>().setCurrentIndex(index);
        GameWindow::settle();
    }

    static QString codeOnShow(const ReplayWindow& game)
    {
        QString text;
        for (const auto* box : game.window().findChildren<QPlainTextEdit*>())
            text += box->toPlainText();
        return text;
    }

private slots:
    void keysButtonsAndTheSliderMoveThroughTheGame()
    {
        const ReplayWindow game(duel());
        hideOdds(game);
        QCOMPARE(game.position(), 0);
        game.key(Qt::Key_Right);
        QCOMPARE(game.cellLabel(kEnemy, {1, 0}), "B1, miss");
        game.press("Next move");
        game.key(Qt::Key_Right); // The click has left the keys where they were.
        QCOMPARE(game.position(), 3);
        game.key(Qt::Key_End);
        QVERIFY(game.status().contains("You won."));
        QVERIFY(!game.button("Play on from here")->isEnabled());
        game.press("Previous move");
        QCOMPARE(game.cellLabel(kEnemy, {2, 1}), "C2, hit");

        QSlider& slider = game.part<QSlider>();
        QTest::mouseClick(&slider, Qt::LeftButton, {}, {1, slider.height() / 2});
        QCOMPARE(game.position(), 0);
        QCOMPARE(game.cellLabel(kEnemy, {1, 0}), "B1, unknown");
    }

    void spacePlaysToTheEndAndAKeyPauses()
    {
        const ReplayWindow game(duel());
        game.key(Qt::Key_Space);
        QVERIFY(game.button("Pause") != nullptr);
        game.key(Qt::Key_Home);
        QVERIFY(game.button("Pause") == nullptr);
        game.key(Qt::Key_Space);
        QTRY_COMPARE_WITH_TIMEOUT(game.position(), kMoves, 60'000);
        QVERIFY(game.button("Play") != nullptr);
    }

    void eachViewpointShowsOnlyItsOwnFleet()
    {
        const ReplayWindow game(duel());
        hideOdds(game);
        const auto seen = [&] {
            return game.cellLabel(kOwn, {1, 2}) + "; " + game.cellLabel(kEnemy, {3, 3});
        };
        QCOMPARE(seen(), "B3, Destroyer; D4, unknown");
        game.lookFrom(ui::replay::Viewpoint::Opponent);
        QCOMPARE(seen(), "B3, unknown; D4, Destroyer");
        game.lookFrom(ui::replay::Viewpoint::Everything);
        QCOMPARE(seen(), "B3, Destroyer; D4, Destroyer");
    }

    void aShotIsShownWithTheOddsThatStoodBeforeIt()
    {
        const ReplayWindow game(duel());
        QTRY_VERIFY(reviewed(game));
        game.key(Qt::Key_Right);
        // Of the 686 layouts, 105 cover B1, 134 cover B2 and 72 cover A1.
        QVERIFY2(game.status().contains("Your chance was 15%; the best was B2, with 20%."),
                 qPrintable(game.status()));
        QCOMPARE(game.cellLabel(kEnemy, {0, 0}), "A1, unknown, 10%");
        QCOMPARE(game.cellLabel(kEnemy, {1, 0}), "B1, unknown, 15%");
        hideOdds(game);
        QCOMPARE(game.cellLabel(kEnemy, {1, 0}), "B1, miss");
        QCOMPARE(game.cellLabel(kEnemy, {0, 0}), "A1, unknown");
    }

    void theEndShowsTheLastWreckAndTheTallyNeverLags()
    {
        const ReplayWindow game(duel());
        QTRY_VERIFY(reviewed(game));
        const auto afloat = [&] {
            return game.board(kEnemy)
                .parentWidget()
                ->findChild<ui::battleship_view::FleetTally*>()
                ->heading();
        };
        game.key(Qt::Key_End);
        QCOMPARE(afloat(), "0 of 2 afloat");
        QCOMPARE(game.cellLabel(kEnemy, {3, 1}), "D2, sunk, Destroyer");

        // The first sinking, with the odds as they stood before it.
        for (int back = 0; back < 4; ++back)
            game.key(Qt::Key_Left);
        QVERIFY(game.status().contains("E4, sunk") && game.cellLabel(kEnemy, {4, 3}).contains('%'));
        QCOMPARE(afloat(), "1 of 2 afloat");
        QVERIFY(game.board(kEnemy).accessibleDescription().contains("1 of 2 afloat"));
    }

    void nextMistakeVisitsEachInTurn()
    {
        const ReplayWindow game(duel());
        QTRY_VERIFY(reviewed(game));
        GameWindow::settle();
        game.key(Qt::Key_J, Qt::ControlModifier);
        QCOMPARE(game.position(), 5);
        QVERIFY(game.status().contains("No ship afloat fits here."));
        game.key(Qt::Key_J, Qt::ControlModifier);
        QCOMPARE(game.position(), 9);
        QVERIFY(game.status().contains("A damaged ship was waiting."));
        game.key(Qt::Key_J, Qt::ControlModifier);
        QCOMPARE(game.position(), 5);
        QCOMPARE(game.part<ui::replay::MoveList>().findItems("mistake", Qt::MatchContains).size(), 2);
    }

    void theChartAndTheListLeadToTheirMoves()
    {
        const ReplayWindow game(duel());
        QTRY_VERIFY(reviewed(game));
        GameWindow::settle();
        ui::kit::LineChart& chart = game.part<ui::kit::LineChart>();
        QCOMPARE(std::ssize(chart.series().front().values), kMoves);
        QCOMPARE(chart.series().front().values.back(), 100.0);
        QCOMPARE(chart.series().size(), 1U);
        QTest::mouseClick(&chart, Qt::LeftButton, {}, {chart.width() - 1, chart.height() / 2});
        QCOMPARE(game.position(), kMoves);

        openTab(game, 1);
        ui::replay::MoveList& list = game.part<ui::replay::MoveList>();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(6)).center());
        QCOMPARE(game.position(), 7);
    }

    void thePanelRatesTheShotsAndJudgesTheFleet()
    {
        const ReplayWindow game(duel());
        QTRY_VERIFY(wordsOf(game).contains("for an average fleet"));
        const QString rating =
            QString::number(qRound(game.part<ui::replay::ReviewPanel>().review()->expectedShots()));
        for (const QString& part : QStringList{
                 ": " + rating + " shots with ordinary luck.", "Luck favoured you by",
                 "The costliest of 2 mistakes No ship afloat fits here. A damaged", "Captain needs about"})
            QVERIFY2(wordsOf(game).contains(part), qPrintable(wordsOf(game)));
    }

    void anAssistedGameIsLikenedToNobody()
    {
        storage::Record record = duel();
        record.header.assisted = true;
        const ReplayWindow game(record);
        QTRY_VERIFY(wordsOf(game).contains("Rating: "));
        QVERIFY(!wordsOf(game).contains("You shot like"));
    }

    void luckCountsBothSides()
    {
        using ui::replay::ReviewWords;
        const GameWindow inEnglish;
        QCOMPARE(ReviewWords::luck({}, 0.3, "Sailor", -6), "Luck favoured you by 6 shots.");
        QCOMPARE(ReviewWords::luck({}, 4, "Sailor", 9), "Luck favoured Sailor by 5 shots.");
        QCOMPARE(ReviewWords::luck("Ann", 8, "Bo", 7), "Luck was about even.");
    }

    void tryAgainHidesTheOddsUntilAGoodCellIsFound()
    {
        const ReplayWindow game(duel());
        QTRY_VERIFY(reviewed(game));
        GameWindow::settle();
        game.lookFrom(ui::replay::Viewpoint::Everything);
        game.button("Try again")->click();
        QCOMPARE(game.position(), 4);
        QVERIFY(game.status().contains("a better cell than A1") && game.board(kEnemy).hasFocus());
        const auto attempt = [&](Cell cell) {
            game.board(kEnemy).boardScene().moveCursor(cell);
            game.key(Qt::Key_Return);
            return game.status();
        };
        QVERIFY(attempt({0, 0}).contains("A1 would be a mistake"));
        QVERIFY(attempt({1, 0}).contains("already"));
        QCOMPARE(game.cellLabel(kEnemy, {3, 3}), "D4, unknown");
        const Cell hint = game.part<ui::replay::ReviewPanel>().review()->shots[2].better.cell;
        QVERIFY(attempt(hint).contains("as good as any"));
        QVERIFY(game.cellLabel(kEnemy, {3, 3}).contains('%'));
        game.press("Next move");
        QVERIFY(!attempt(hint).contains("good choice"));
    }

    void anHonestRecordGivesItsShotsAndItsCommand()
    {
        storage::Record record = duel();
        const ReplayWindow game(record);
        QTRY_VERIFY(reviewed(game));
        openTab(game, 2);
        game.press("Check its shots");
        QTRY_VERIFY(game.status().contains("consistent with this record"));
        QVERIFY(game.status().contains("same 7 shot"));

        const auto commitment =
            storage::commitTo(*battleship::toFleet(bodyOf(record).fleets.second), bodyOf(record).salt);
        QCOMPARE(codeOnShow(game), commitment.digest + commitment.command);
        QVERIFY(game.button("Copy the command") == nullptr);
        game.button("Details")->click();
        game.button("Copy the command")->click();
        QCOMPARE(QGuiApplication::clipboard()->text(), commitment.command);
    }

    void aShotThatTheComputerDidNotChooseFailsTheCheck()
    {
        storage::Record record = duel();
        std::swap(bodyOf(record).moves[5], bodyOf(record).moves[7]);
        const ReplayWindow game(record);
        QTRY_VERIFY(reviewed(game));
        openTab(game, 2);
        game.press("Check its shots");
        QTRY_VERIFY(game.status().contains("The check failed: shot 3 of 7"));
    }

    void anotherRevisionIsNamedAndNotChecked()
    {
        storage::Record record = duel();
        bodyOf(record).aiRevision = 99;
        const ReplayWindow game(record);
        openTab(game, 2);
        QVERIFY(!game.button("Check its shots")->isEnabled());
        QVERIFY(std::ranges::any_of(game.window().findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text().contains("revision 99");
        }));
    }

    void anUnfinishedGameKeepsItsSecretsUntilAsked()
    {
        storage::Record record = duel();
        bodyOf(record).moves.resize(4);
        const QString salt = storage::toHex(bodyOf(record).salt);
        const ReplayWindow game(record);
        QCOMPARE(game.position(), 4);

        game.lookFrom(ui::replay::Viewpoint::Everything);
        game.press("Cancel");
        QCOMPARE(game.cellLabel(kEnemy, {3, 3}), "D4, unknown");
        QVERIFY(!reviewed(game));
        QVERIFY(!codeOnShow(game).contains(salt));

        game.lookFrom(ui::replay::Viewpoint::Everything);
        game.press("Show it");
        QCOMPARE(game.cellLabel(kEnemy, {3, 3}), "D4, Destroyer");
        QVERIFY(codeOnShow(game).contains(salt));
        QVERIFY(game.button("Continue") == nullptr);
        QTRY_VERIFY(reviewed(game));
    }

    void aLookAtTheHiddenSideIsRemembered()
    {
        storage::Record record = duel();
        bodyOf(record).moves.resize(4);
        const ReplayWindow game(record);
        game.lookFrom(ui::replay::Viewpoint::Everything);
        game.press("Show it");
        QVERIFY(storage::History(game.dataFolder()).games().at(0).header.assisted);

        game.preferences().set(ui::shell::kLanguageSetting, "de"); // The page is made afresh.
        game.preferences().set(ui::shell::kLanguageSetting, "en");
        GameWindow::settle();
        game.press("Continue");
        QVERIFY(game.record().header.assisted);
    }

    void scoutingWithACopyMarksTheOriginal()
    {
        storage::Record record = duel();
        bodyOf(record).moves.resize(4);
        const ReplayWindow game(record);
        game.key(Qt::Key_Left);
        game.press("Play on from here");
        QVERIFY(storage::readRecord(game.dataFolder() + "/history/game.gridfire")->header.assisted);
    }

    void anUnfinishedGameContinuesUnassistedOnlyFromItsLastMove()
    {
        storage::Record record = duel();
        bodyOf(record).moves.resize(4);
        const ReplayWindow game(record);
        game.key(Qt::Key_Left);
        QVERIFY(game.button("Continue") == nullptr);
        game.key(Qt::Key_End);
        game.press("Continue");
        const storage::Record resumed = game.record();
        QVERIFY(resumed.header.id == record.header.id && resumed.body == record.body);
        QVERIFY(!resumed.header.assisted);
    }

    void playOnStartsAnAssistedGameFromThePositionOnShow()
    {
        const storage::Record record = duel();
        const ReplayWindow game(record);
        game.key(Qt::Key_Right);
        game.key(Qt::Key_Right);
        game.press("Play on from here");
        game.waitForComputer();
        const storage::Record started = game.record();
        QCOMPARE(started.moveCount(), 2);
        QVERIFY(started.header.assisted);
        QVERIFY(started.header.id != record.header.id);
        QVERIFY(game.status().contains("Your turn."));
    }

    void playOnKeepsPeopleInTheirSeatsAndFindsOneIfThereWasNone()
    {
        using storage::Person;
        using storage::Seats;
        const auto seated = [](const Seats& seats) {
            storage::Record record = duel();
            record.seats = seats;
            return storage::playOnFrom(record, 3).seats;
        };
        const storage::Computer sailor{battleship::Level::Sailor};
        QVERIFY(seated({storage::Computer{battleship::Level::Admiral}, sailor}) == (Seats{Person{}, sailor}));
        QVERIFY(seated({sailor, Person{}}) == (Seats{sailor, Person{}}));
        QVERIFY(seated({Person{"A"}, Person{"B"}}) == (Seats{Person{"A"}, Person{"B"}}));
    }

    void eitherOfTwoPeopleCanBeReviewed()
    {
        storage::Record record = duel();
        record.seats = {storage::Person{"North"}, storage::Person{"South"}};
        const ReplayWindow game(record);
        QTRY_VERIFY(reviewed(game));
        QCOMPARE(game.window().findChild<ui::replay::ReviewPanel*>()->review()->shots.size(), 8U);
        game.lookFrom(ui::replay::Viewpoint::Opponent);
        QTRY_VERIFY(reviewed(game));
        QCOMPARE(game.window().findChild<ui::replay::ReviewPanel*>()->review()->shots.size(), 7U);
        game.key(Qt::Key_Home);
        QCOMPARE(game.cellLabel("Your fleet", {3, 3}), "D4, Destroyer");
    }

    void anUnfinishedGameBetweenPeopleShowsNeitherFleet()
    {
        storage::Record record = duel();
        record.seats = {storage::Person{"North"}, storage::Person{"South"}};
        bodyOf(record).moves.resize(2);
        const ReplayWindow game(record);
        QCOMPARE(game.cellLabel("Your fleet", {3, 4}), "D5, unknown");
        QCOMPARE(game.cellLabel(kEnemy, {3, 3}), "D4, unknown");
    }

    void aVolleyIsReviewedAsOneMove()
    {
        storage::Record record = duel();
        bodyOf(record).rules.turn = battleship::TurnRule::Salvo;
        bodyOf(record).moves = {{Seat::First, {{3, 3}, {0, 0}}},
                                {Seat::Second, {{0, 0}, {0, 1}}},
                                {Seat::First, {{4, 3}, {2, 1}}},
                                {Seat::Second, {{4, 0}}},
                                {Seat::First, {{3, 1}, {0, 4}}}};
        const ReplayWindow game(record);
        QTRY_VERIFY(reviewed(game));
        QCOMPARE(game.window().findChild<ui::replay::ReviewPanel*>()->review()->shots.size(), 5U);
        game.key(Qt::Key_Home);
        game.key(Qt::Key_Right);
        QVERIFY2(game.status().contains("a volley of 2 shots") &&
                     game.status().contains("from this volley: 0.3"),
                 qPrintable(game.status()));
    }

    void aGameLeftWhilePlacingCanBePlayedOn()
    {
        const ReplayWindow game(
            *storage::readRecord(GRIDFIRE_SOURCE_DIR "/tests/storage/samples/placing-v1.gridfire"));
        QVERIFY(game.status().contains("being placed"));
        game.key(Qt::Key_Space);
        game.press("Continue");
        QVERIFY(game.seatView<control::BattleshipSeatView>().placing());
    }

    void tabGoesRoundEveryControl()
    {
        const ReplayWindow game(duel());
        QTRY_VERIFY(reviewed(game));
        QStringList visited;
        do {
            game.key(Qt::Key_Tab);
            visited << QAccessible::queryAccessibleInterface(QApplication::focusWidget())
                           ->text(QAccessible::Name);
        } while (visited.last() != "Position in the game" && visited.size() < 30);
        for (const char* name :
             {"Play on from here", kOwn, kEnemy, "Next mistake", "Show odds", "Back", "Play"})
            QVERIFY2(visited.count(name) == 1, qPrintable(visited.join(", ")));
    }

    void escapeLeadsBackEvenFromABoard()
    {
        const ReplayWindow game(duel());
        game.board(kEnemy).setFocus();
        game.key(Qt::Key_Escape);
        QCOMPARE(game.window().centralWidget()->accessibleName(), "History");
    }
};

GRIDFIRE_SUITE(ReviewTest)

} // namespace gridfire::test

#include "review_test.moc"
