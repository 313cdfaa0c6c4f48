#include "position.h"
#include "random_play.h"
#include "support/suite.h"
#include "war/combat.h"
#include "war/paths.h"

namespace gridfire::war {

class SecretsTest : public QObject {
    Q_OBJECT

    static void compareViews(const Observation& view, const Observation& twin)
    {
        QCOMPARE(twin, view);
        QCOMPARE(legalOrders(twin), legalOrders(view));
        QCOMPARE(threatenedCells(twin), threatenedCells(view));
        for (const Unit& unit : view.units) {
            for (const Cell to : reachableCells(view, unit.cell))
                QCOMPARE(pathTo(twin, unit.cell, to), pathTo(view, unit.cell, to));
            for (const Cell target : targetsOf(view, unit.cell))
                QCOMPARE(previewAttacks(twin, unit.cell, target), previewAttacks(view, unit.cell, target));
        }
    }

private slots:
    void whatIsHiddenWithinReachChangesNoOverlay()
    {
        const Observation empty = Game::fromPosition(unexplored({". . T . ."})).observe(kUs);
        compareViews(empty, Game::fromPosition(unexplored({". . T . s"})).observe(kUs));
        compareViews(empty, Game::fromPosition(unexplored({". . T . M"})).observe(kUs));
        QVERIFY(reachableCells(empty, at("C1")).contains(at("F1")));
    }

    void whatTheEnemyDoesOutOfSightIsNotTold()
    {
        State state = unexplored({". . S . . t F"});
        state.extras = {};
        Game idle = Game::fromPosition(state);
        state.sides[kThem].units.front().hp = 50;
        Game busy = Game::fromPosition(state);

        const Events quiet = play(idle, "end, end, chance clear repairs");
        Events events = play(busy, "end, build tank J9, upgrade tank armour, move F1 G1");
        QCOMPARE(busy.observe(kUs).phase, Phase::Build);
        events.append(play(busy, "end, chance clear repairs"));
        QCOMPARE(events.seenBy[kUs], quiet.seenBy[kUs]);
        QCOMPARE(busy.observe(kUs), idle.observe(kUs));
        QCOMPARE(only<Repaired>(events.unfogged).size(), 1U);
    }

    void twinsGiveTheSameViewAndTheSameUndoBarrier()
    {
        int undoable = 0;
        for (std::uint64_t number = 0; number < 4; ++number) {
            Game game(setupFor(Seed{number}));
            Random random(Seed{number}, "twins");
            while (!game.outcome() && game.moves().size() < 500 && !QTest::currentTestFailed()) {
                const Seat seat = game.toMove().value_or(kUs);
                Game twin = Game::fromPosition(withOtherSecrets(game.state(), seat, random));
                compareViews(game.observe(seat), twin.observe(seat));

                const Move move = randomMove(game, Seed{number});
                const Events events = *game.apply(move);
                const Events twinEvents = *twin.apply(move);
                QCOMPARE(twin.canUndo(), game.canUndo());
                if (game.canUndo()) {
                    ++undoable;
                    QCOMPARE(twinEvents.seenBy[seat], events.seenBy[seat]);
                    QCOMPARE(twin.observe(seat), game.observe(seat));
                }
            }
        }
        QVERIFY(undoable > 100);
    }
};

GRIDFIRE_SUITE(SecretsTest)

} // namespace gridfire::war

#include "secrets_test.moc"
