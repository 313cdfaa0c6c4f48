#include "battleship/rules/battle.h"
#include "common/text.h"
#include "support/battleship_game.h"
#include "support/suite.h"

namespace gridfire::battleship {

class GameTest : public QObject {
    Q_OBJECT

    // Both sides:  # # . . .
    //              . . . . .
    //              . . . # .
    static Game smallGame(TurnRule turn, Contact contact = Contact::Apart)
    {
        const Fleet fleet = *parseFleet("A1h2 D3h1");
        return Game({{{5, 5}, {2, 1}, contact, turn}, Seat::First, {fleet, fleet}});
    }

    static Result<Event, Refusal> fire(Game& game, const char* cell)
    {
        return game.apply(Move::fire(game.toMove(), *parseCell(cell)));
    }

private slots:
    void turnRules_data()
    {
        QTest::addColumn<TurnRule>("rule");
        QTest::addColumn<bool>("againAfterHit");
        QTest::addColumn<bool>("againAfterSinking");
        QTest::newRow("alternate") << TurnRule::Alternate << false << false;
        QTest::newRow("again-on-hit") << TurnRule::AgainOnHit << true << true;
        QTest::newRow("again-until-sunk") << TurnRule::AgainUntilSunk << true << false;
    }

    void turnRules()
    {
        QFETCH(TurnRule, rule);
        QFETCH(bool, againAfterHit);
        QFETCH(bool, againAfterSinking);
        const auto keepsTurn = [&](const char* cell) {
            Game game = smallGame(rule);
            return fire(game, cell) && game.toMove() == Seat::First;
        };
        QVERIFY(!keepsTurn("E5"));
        QCOMPARE(keepsTurn("A1"), againAfterHit);
        QCOMPARE(keepsTurn("D3"), againAfterSinking);
    }

    void onlySinkingNamesTheShip()
    {
        Game game = smallGame(TurnRule::AgainOnHit);
        QVERIFY(!fire(game, "B1")->shots.front().wreck);
        QCOMPARE(fire(game, "A1")->shots.front().wreck, (Wreck{*parseShip("A1h2"), 0}));
        QCOMPARE(game.hitMapOf(Seat::First).lengthsAfloat(), std::vector{1});
    }

    void aPointlessShotChangesNothing()
    {
        Game game = smallGame(TurnRule::AgainOnHit);
        QVERIFY(fire(game, "E5") && fire(game, "E5") && fire(game, "D3") && fire(game, "A1"));
        const Observation before = game.observe(Seat::First);
        QCOMPARE(fire(game, "E5").error(), Refusal::AlreadyShot);
        QCOMPARE(fire(game, "A1").error(), Refusal::AlreadyShot);
        QCOMPARE(fire(game, "C2").error(), Refusal::KnownWater);
        QCOMPARE(fire(game, "F1").error(), Refusal::OffBoard);
        QCOMPARE(game.apply(Move::fire(Seat::Second, {0, 0})).error(), Refusal::NotYourTurn);
        QCOMPARE(game.observe(Seat::First), before);
    }

    void waterBesideAWreckStaysOpenWhereShipsMayTouch()
    {
        Game game = smallGame(TurnRule::AgainOnHit, Contact::Touch);
        QVERIFY(fire(game, "D3"));
        QVERIFY(fire(game, "C2"));
    }

    void sinkingTheFleetWins()
    {
        Game game = smallGame(TurnRule::AgainOnHit);
        QVERIFY(fire(game, "A1") && fire(game, "B1") && !game.over() && fire(game, "D3"));
        QCOMPARE(game.winner(), Seat::First);
        QCOMPARE(fire(game, "E5").error(), Refusal::GameOver);
    }

    void aSeatMaySurrenderOutOfTurn()
    {
        Game game = smallGame(TurnRule::Alternate);
        QVERIFY(game.apply(Move::surrender(Seat::Second)));
        QCOMPARE(game.winner(), Seat::First);
    }
};

GRIDFIRE_SUITE(GameTest)

} // namespace gridfire::battleship

#include "game_test.moc"
