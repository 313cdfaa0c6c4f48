#include "legal_orders.h"
#include "position.h"
#include "support/suite.h"

namespace gridfire::war {

class TurnTest : public QObject {
    Q_OBJECT

private slots:
    void workedTurn()
    {
        State state = unexplored({"S . t", //
                                  ". s ."});
        state.raise(kThem, UnitType::Tank, at("J10"));
        Game game = Game::fromPosition(state);

        play(game, "build tank A2, move A1 B1, attack B1 C1");
        QCOMPARE(game.observe(kUs).resources, 70);
        QCOMPARE(hpAt(game, "C1"), 185);

        play(game, "end, build soldier J9, move J10 H10, attack B2 B1");
        QCOMPARE(game.observe(kThem).resources, 90);
        QCOMPARE(hpAt(game, "H10"), 200);
        QCOMPARE(hpAt(game, "B1"), 85);
    }

    void incomeStartsWithEachSidesSecondTurn()
    {
        Game game({{}, Extras::none(), kThem});
        QCOMPARE(game.toMove(), kThem);
        play(game, "end");
        QCOMPARE(game.round(), 1);
        QCOMPARE(game.observe(kUs).resources, 100);
        play(game, "end");
        QCOMPARE(game.round(), 2);
        QCOMPARE(game.observe(kThem).resources, 120);
        QCOMPARE(game.observe(kUs).resources, 100);
    }

    void buildsNeedMoneyAndAnEmptyCellAtTheBase()
    {
        Game game = gameOf({". s"});
        QCOMPARE(refusalOf(game, "build tank C1"), Refusal::NotBesideBase);
        QCOMPARE(refusalOf(game, "build tank B1"), Refusal::Occupied);
        QCOMPARE(game.apply(Build{UnitType::Tank, {-1, 0}}).error(), Refusal::OffMap);
        play(game, "build artillery A1, build tank B2");
        QCOMPARE(refusalOf(game, "build tank A2"), Refusal::NotEnoughResources);
        play(game, "build soldier A2");
        QCOMPARE(whyNotBuild(game.observe(kUs), UnitType::Soldier), Refusal::NoRoom);
        QVERIFY(!hasOrdersLeft(game.observe(kUs), Phase::Build));
    }

    void theLastResourceCanBeSpent()
    {
        Game game = gameOf({});
        play(game, "build artillery A1, build artillery B1");
        QCOMPARE(game.observe(kUs).resources, 0);
    }

    void aNewUnitActsAtOnceButPhasesNeverGoBack()
    {
        Game game = gameOf({". . . s"});
        play(game, "build tank B1, move B1 C1");
        QCOMPARE(refusalOf(game, "build soldier A1"), Refusal::PhaseOver);
        QVERIFY(hasOrdersLeft(game.observe(kUs), Phase::Move));
        play(game, "attack C1 D1");
        QCOMPARE(refusalOf(game, "move C1 C2"), Refusal::PhaseOver);
        QCOMPARE(legalOrders(game.observe(kUs)), std::vector<Move>{EndTurn{}});
        QVERIFY(legalOrders(game.observe(kThem)).empty());
        QCOMPARE(whyIllegal(game.observe(kThem), EndTurn{}), Refusal::NotYourTurn);
    }

    void eitherSideMaySurrenderAtAnyTime()
    {
        for (const Seat seat : kSeats) {
            Game game = gameOf({});
            QVERIFY(game.apply(Surrender{seat}).ok());
            QCOMPARE(game.outcome(), (Outcome{opponentOf(seat), Ending::Surrender}));
            QCOMPARE(refusalOf(game, "end"), Refusal::GameOver);
            QCOMPARE(refusalOf(game, "surrender first"), Refusal::GameOver);
            QVERIFY(!game.canUndo());
        }
    }

    void armyValueFollowsCostAndHealth()
    {
        Game game = gameOf({". T t"});
        play(game, "end, end, attack B1 C1");
        QCOMPARE(game.armyValueByRound(), (std::vector<PerSeat<int>>{{30, 30}, {30, 24}}));
    }

    void undoRestoresTheStateButNotThePreviousTurn()
    {
        Game game = gameOf({". . T . s"});
        play(game, "end, end");
        const State before = game.state();
        play(game, "build soldier B2, move C1 D1, attack D1 E1");
        for (int count = 0; count < 3; ++count)
            QVERIFY(game.undo());
        QVERIFY(!game.undo());
        QCOMPARE(game.state(), before);
        QCOMPARE(game.moves().size(), 2U);
    }

    void exploringCannotBeUndone()
    {
        Game game = Game::fromPosition(unexplored({". . T"}));
        play(game, "move C1 B1");
        QVERIFY(game.canUndo());
        play(game, "move B1 B2");
        QVERIFY(!game.canUndo());
    }

    void lookingIntoAnEmptyForestCannotBeUndone()
    {
        Game game = gameOf({". . T . . F"});
        play(game, "move C1 D1");
        QVERIFY(game.canUndo());
        play(game, "move D1 E1");
        QVERIFY(!game.canUndo());
        play(game, "move E1 E2");
        QVERIFY(game.undo());
        QVERIFY(!game.canUndo());
    }
};

GRIDFIRE_SUITE(TurnTest)

} // namespace gridfire::war

#include "turn_test.moc"
