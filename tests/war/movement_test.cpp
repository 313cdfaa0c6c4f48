#include "position.h"
#include "support/suite.h"
#include "war/rules/paths.h"

namespace gridfire::war {

class MovementTest : public QObject {
    Q_OBJECT

private slots:
    void reachAlongACorridor_data()
    {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<Weather>("weather");
        QTest::addColumn<QByteArray>("reach");
        const auto add = [](const char* row, Weather weather, const char* reach) {
            QTest::addRow("%s, %s", row, kWeatherNames[weather].data())
                << QByteArray(row) << weather << QByteArray(reach);
        };
        add("S . . . .", Weather::Clear, "B1 C1");
        add("T . . . .", Weather::Clear, "B1 C1 D1");
        add("A . . . .", Weather::Clear, "B1");
        add("S F . . .", Weather::Clear, "B1");
        add("S . F . .", Weather::Clear, "B1");
        add("T F F . .", Weather::Clear, "B1 C1");
        add("T . . F .", Weather::Clear, "B1 C1");
        add("A F . . .", Weather::Clear, "B1");
        add("T . M . .", Weather::Clear, "B1");
        add("T . S . .", Weather::Clear, "B1");
        add("T . s . .", Weather::Clear, "B1");
        add("T . . . .", Weather::Rain, "B1 C1");
        add("T F . . .", Weather::Rain, "B1");
        add("S F . . .", Weather::Rain, "B1");
        add("A . . . .", Weather::Rain, "B1");
        add("T . . . .", Weather::Fog, "B1 C1 D1");
    }

    void reachAlongACorridor()
    {
        QFETCH(QByteArray, row);
        QFETCH(Weather, weather);
        QFETCH(QByteArray, reach);
        State state = explored({row.constData(), "M M M M M"});
        state.weather = weather;
        QCOMPARE(reachableCells(Game::fromPosition(state).observe(kUs), at("A1")), cells(reach.constData()));
    }

    void refusalsNameTheirCause()
    {
        Game game = gameOf({". T M", //
                            "S . s"});
        QCOMPARE(refusalOf(game, "move B1 C1"), Refusal::Impassable);
        QCOMPARE(refusalOf(game, "move B1 A2"), Refusal::Occupied);
        QCOMPARE(refusalOf(game, "move B1 C2"), Refusal::Occupied);
        QCOMPARE(refusalOf(game, "move B1 B1"), Refusal::AlreadyThere);
        QCOMPARE(refusalOf(game, "move B1 B5"), Refusal::OutOfReach);
        QCOMPARE(refusalOf(game, "move C2 C3"), Refusal::NoUnit);
        QCOMPARE(game.apply(March{at("B1"), {1, -1}}).error(), Refusal::OffMap);
        play(game, "move B1 A1, move A1 B2");
        QCOMPARE(refusalOf(game, "move B2 B3"), Refusal::NoStepsLeft);
        play(game, "move A2 A3, end");
        QCOMPARE(refusalOf(game, "move C2 A1"), Refusal::EnemyBase);
    }

    void onlyTanksCrushForest()
    {
        Game game = gameOf({"T F .", //
                            "S F ."});
        play(game, "move A1 B1, move A2 B2, move B1 C1");
        QCOMPARE(game.state().map.ground[Terrain::Forest], cells("B2"));
        QCOMPARE(refusalOf(game, "move C1 D1"), Refusal::NoStepsLeft);
    }

    void aPathAvoidsForestWhenThatIsNoLonger()
    {
        const Game game = gameOf({"T F", //
                                  ". ."});
        QCOMPARE(pathTo(game.observe(kUs), at("A1"), at("B2")), (Path{at("A2"), at("B2")}));
    }

    void aUnitHaltsAndKeepsItsSteps_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<Terrain>("ahead");
        QTest::newRow("enemy") << ". . T . s" << Terrain::Plains;
        QTest::newRow("mountain") << ". . T . M" << Terrain::Mountain;
        QTest::newRow("forest") << ". . T . F" << Terrain::Forest;
    }

    void aUnitHaltsAndKeepsItsSteps()
    {
        QFETCH(QString, row);
        QFETCH(Terrain, ahead);
        const auto why = ahead == Terrain::Plains ? std::nullopt : std::optional(ahead);
        Game game = Game::fromPosition(unexplored({row.toStdString()}));
        const Events events = play(game, "move C1 F1");
        QCOMPARE(only<Halted>(events.seenBy[kUs]),
                 (std::vector<Halted>{{kUs, UnitType::Tank, at("D1"), why}}));
        QVERIFY(only<Halted>(events.seenBy[kThem]).empty());
        play(game, "move D1 D3");
        QCOMPARE(hpAt(game, "D3"), 200);
    }

    void aForestThatStillLeavesEnoughStepsDoesNotHalt()
    {
        Game game = Game::fromPosition(unexplored({". . T . F"}));
        play(game, "move C1 E1");
        QCOMPARE(hpAt(game, "E1"), 200);
    }

    void aRouteLeadsRoundARidgeTurnByTurn()
    {
        Game game = Game::fromPosition(unexplored({". . S . M .", //
                                                   ". . . . M .", //
                                                   ". . M M M ."}));
        const auto where = [&game] { return game.observe(kUs).units.front().cell; };
        while (where() != at("F1") && game.round() < 12) {
            const Route route = planRoute(game.observe(kUs), where(), at("F1")).value();
            QCOMPARE(route.path.back(), at("F1"));
            if (route.march) {
                QCOMPARE(route.path[route.stepsThisTurn - 1], route.march->to);
                QVERIFY(game.apply(*route.march).ok());
            } else {
                play(game, "end, end");
            }
        }
        QCOMPARE(where(), at("F1"));
    }

    void aRouteEndsBesideWhatItCannotEnter()
    {
        const Observation view =
            gameOf({"T . . . . s M .", ". . . . . . . M", ". . . . . . . ."}).observe(kUs);
        QCOMPARE(planRoute(view, at("A1"), at("F1"))->path.back(), at("E1"));
        QCOMPARE(manhattanDistance(planRoute(view, at("A1"), at("J10"))->path.back(), at("J10")), 1);
        QVERIFY(!planRoute(view, at("A1"), at("G1")));
        QVERIFY(!planRoute(view, at("A1"), at("A1")));
        QVERIFY(!planRoute(gameOf({"T M", "M ."}).observe(kUs), at("A1"), at("E5")));
    }
};

GRIDFIRE_SUITE(MovementTest)

} // namespace gridfire::war

#include "movement_test.moc"
