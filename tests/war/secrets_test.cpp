#include "position.h"
#include "random_play.h"
#include "support/suite.h"
#include "war/rules/paths.h"

namespace gridfire::war {

/// Legal orders, paths, previews and threats are functions of an Observation, so equal ones give nothing
/// away.
class SecretsTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsHiddenWithinReachChangesNoOverlay()
    {
        const Observation empty = Game::fromPosition(unexplored({". . T . ."})).observe(kUs);
        QCOMPARE(empty, Game::fromPosition(unexplored({". . T . s"})).observe(kUs));
        QCOMPARE(empty, Game::fromPosition(unexplored({". . T . M"})).observe(kUs));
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

    void aGhostDoesNotTellWhichOfTwoHiddenEnemiesCameOut()
    {
        const auto afterOneComesOut = [](std::size_t remembered) {
            State state = unexplored({". . S . . s s"});
            const Unit& lost = state.sides[kThem].units[remembered];
            const Sighting lastSeen = state.sightingOf(kThem, state.sides[kThem].units[1]);
            state.sides[kUs].knowledge.contacts = {{lost.id, {lastSeen, 0}, Contact::Status::Ghost}};
            Game game = Game::fromPosition(state);
            play(game, "end, move F1 D1");
            return game.observe(kUs);
        };
        QCOMPARE(afterOneComesOut(0).enemies.size(), 1U);
        QCOMPARE(afterOneComesOut(0), afterOneComesOut(1));
    }

    void twinsGiveTheSameViewAndTheSameUndoBarrier()
    {
        int undoable = 0;
        for (std::uint64_t number = 0; number < 10; ++number) {
            Game game(anySetupFor(Seed{number}));
            Random random(Seed{number}, "twins");
            while (!game.outcome() && game.moves().size() < 400 && !QTest::currentTestFailed()) {
                const Seat seat = game.toMove().value_or(kUs);
                Game twin = Game::fromPosition(withOtherSecrets(game.state(), seat, random));
                QCOMPARE(game.observe(seat), twin.observe(seat));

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
