#include "battleship/play/battleship_seat_view.h"
#include "battleship/play/new_game.h"
#include "replay_window.h"
#include "ui/battleship/fair_play.h"

#include <QAbstractButton>
#include <QLabel>
#include <QSignalSpy>
#include <QTabBar>

namespace gridfire::test {

class FairPlayTest : public QObject {
    Q_OBJECT

    static storage::BattleshipBody& bodyIn(storage::Record& record)
    {
        return record.body.as<storage::BattleshipBody>();
    }

    /// A small game against the admiral, which the person loses or wins by firing in reading order.
    static storage::Record playOut(GameWindow& game, battleship::TurnRule turn, bool relaunching = false)
    {
        const auto view = [&]() -> auto&
        {
            return game.seatView<control::BattleshipSeatView>();
        };
        game.window().controller().start(
            control::newRecord(control::BattleshipOptions{{{5, 5}, {3, 2}, battleship::Contact::Touch, turn},
                                                          battleship::Level::Admiral,
                                                          control::Starter::Computer,
                                                          Seed{4}}));
        game.waitForComputer();
        view().setDraft(battleship::toDraft(*battleship::parseFleet("A1h3 D4v2")));
        view().confirmFleet();
        game.waitForComputer();
        if (relaunching)
            game.relaunch();
        for (game.waitForComputer(); !view().over(); game.waitForComputer()) {
            battleship::Volley open = view().observation().enemyWaters.cellsMarked(battleship::Mark::Unknown);
            open.resize(view().volleySize());
            view().fire(open);
        }
        return game.record();
    }

    static storage::Record finishedGame()
    {
        GameWindow game;
        return playOut(game, battleship::TurnRule::Alternate);
    }

    static QString wordsOnShow(const GameWindow& game)
    {
        QString words;
        for (const QLabel* label : game.window().findChildren<QLabel*>())
            words += label->isVisible() ? label->text() + '\n' : QString();
        return words;
    }

    /// Everything that the Fair play tab says once the shots have been checked.
    static QString claims(const GameWindow& game)
    {
        game.window().findChild<QTabBar*>()->setCurrentIndex(2);
        GameWindow::settle();
        QSignalSpy checked(game.window().findChild<ui::battleship_view::FairPlayPanel*>(),
                           &ui::battleship_view::FairPlayPanel::checked);
        game.button("Check its shots")->click();
        if (!checked.wait(60'000))
            return {};
        for (QAbstractButton* fold : game.window().findChildren<QAbstractButton*>()) {
            if (fold->isVisible() && fold->text().contains("Details"))
                fold->click();
        }
        return wordsOnShow(game);
    }

    static QString claimsAfterPlaying(GameWindow& game)
    {
        if (!QTest::qWaitFor([&] { return game.button("Review") != nullptr; }, 60'000))
            return {};
        game.button("Review")->click();
        GameWindow::settle();
        return claims(game);
    }

private slots:
    void aGameSeenFromItsStartIsVerified()
    {
        for (const auto turn : {battleship::TurnRule::AgainOnHit, battleship::TurnRule::Salvo}) {
            GameWindow game;
            playOut(game, turn);
            QTRY_VERIFY(wordsOnShow(game).contains("Verified"));
            const QString said = claimsAfterPlaying(game);
            QVERIFY2(said.contains("It never peeked") && said.contains("before the first shot"),
                     qPrintable(said));
        }
    }

    void aResumedGameIsVerifiedOnlyFromThere()
    {
        GameWindow game;
        playOut(game, battleship::TurnRule::Alternate, true);
        const QString said = claimsAfterPlaying(game);
        QVERIFY2(said.contains("when the game was resumed") && !said.contains("never peeked"),
                 qPrintable(said));
    }

    void aBriefingSealedBeforeTheWindowOpenedIsNotVerified()
    {
        GameWindow game({"--level", "admiral"});
        game.waitForComputer();
        QVERIFY(!game.seatView<control::BattleshipSeatView>().digests()->briefing.isEmpty());
        game.relaunch();
        QVERIFY(game.seatView<control::BattleshipSeatView>().digests()->briefing.isEmpty());
    }

    void aFileOpenedLaterIsOnlyConsistent()
    {
        storage::Record record = finishedGame();
        for (const bool sealed : {true, false}) {
            if (!sealed)
                bodyIn(record).briefingDigest.clear();
            const QString said = claims(ReplayWindow(record));
            QVERIFY2(said.contains("Its shots are consistent with this record"), qPrintable(said));
            QVERIFY(!said.contains("Verified") && !said.contains("never peeked"));
            QCOMPARE(said.contains("were not sealed"), !sealed);
        }
    }

    void aRecordWithNoSaltClaimsNothing()
    {
        storage::Record record = finishedGame();
        bodyIn(record).salt = {};
        const QString said = claims(ReplayWindow(record));
        QVERIFY2(said.contains("proves nothing") && !said.contains("consistent") &&
                     !said.contains("Verified"),
                 qPrintable(said));
    }

    void anythingElseThatTheComputerIsGivenBreaksTheSeal()
    {
        const storage::Record honest = finishedGame();
        std::vector<storage::Record> edited(4, honest);
        bodyIn(edited[0]).habits.ships = Grid<int>({5, 5}, 5000);
        edited[1].header.seed = Seed{5};
        ++bodyIn(edited[2]).aiRevision;
        edited[3].seats.second = storage::Computer{battleship::Level::Captain};
        QCOMPARE(checkSeals(honest, Seat::Second).briefing.finding, storage::SealFinding::Consistent);
        for (const storage::Record& record : edited)
            QCOMPARE(checkSeals(record, Seat::Second).briefing.finding, storage::SealFinding::Broken);
        QVERIFY(claims(ReplayWindow(edited[0]))
                    .contains("The check failed: the computer's level, seed or habits"));
    }

    void aMovedShipBreaksTheSealThatWasShown()
    {
        storage::Record record = finishedGame();
        const storage::ShownDigests shown{checkSeals(record, Seat::Second).fleet.commitment.digest};
        QCOMPARE(checkSeals(record, Seat::Second, shown).fleet.finding, storage::SealFinding::Verified);
        ++bodyIn(record).fleets.second[0]->origin.x;
        QCOMPARE(checkSeals(record, Seat::Second, shown).fleet.finding, storage::SealFinding::Broken);
    }
};

GRIDFIRE_SUITE(FairPlayTest)

} // namespace gridfire::test

#include "fair_play_test.moc"
