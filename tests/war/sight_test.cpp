#include "position.h"
#include "support/suite.h"
#include "war/rules/sight.h"

namespace gridfire::war {

class SightTest : public QObject {
    Q_OBJECT

    /// Walks the line in steps fine enough to land inside every cell that it crosses.
    static CellSet sampledLine(Cell from, Cell to)
    {
        const Cell delta = to - from;
        const int cellSize = 4 * std::max(1, std::abs(delta.x)) * std::max(1, std::abs(delta.y));
        CellSet crossed;
        for (int step = 0; step < cellSize; ++step) {
            const Cell point = from * cellSize + Cell{1, 1} * (cellSize / 2) + delta * step;
            if (point.x % cellSize != 0 && point.y % cellSize != 0)
                crossed.insert({point.x / cellSize, point.y / cellSize});
        }
        return crossed - CellSet{from, to};
    }

private slots:
    void linesAreSymmetricAndCrossOnlyInteriors()
    {
        for (const Cell from : CellSet::filling(kLargestMap)) {
            for (const Cell to : CellSet::filling(kLargestMap)) {
                QCOMPARE(cellsBetween(from, to), cellsBetween(to, from));
                if (from.x % 9 == 0 && from.y % 7 == 0)
                    QCOMPARE(cellsBetween(from, to), sampledLine(from, to));
            }
        }
        QCOMPARE(cellsBetween(at("A1"), at("C3")), cells("B2"));
        QCOMPARE(cellsBetween(at("A1"), at("C2")), cells("B1 B2"));
    }

    void groundIsRevealedAroundUnitsForGood()
    {
        Game game({{}, Extras::none(), kUs});
        QCOMPARE(game.observe(kUs).chart.explored, cells("A1 B1 A2 B2"));
        play(game, "build soldier B1, move B1 C1, move C1 B1");
        QCOMPARE(game.observe(kUs).chart.explored, cells("A1 B1 C1 D1 A2 B2 C2 D2"));
    }

    void whatHidesAnEnemy()
    {
        QCOMPARE(enemiesSeen(gameOf({". . . . . . . . . s"})), cells("J1"));
        QCOMPARE(enemiesSeen(gameOf({". . F S t s"})), cells("E1 F1"));
        QCOMPARE(enemiesSeen(gameOf({". . M s"})), CellSet());
        QCOMPARE(enemiesSeen(gameOf({". M .", "M . .", ". . s"})), cells("C3"));
        QCOMPARE(enemiesSeen(Game::fromPosition(unexplored({". . s", ". s ."}))), cells("B2"));

        State gap = explored({". . . . s"});
        gap.sides[kUs].knowledge.chart.explored.erase(at("C1"));
        QCOMPARE(enemiesSeen(Game::fromPosition(gap)), CellSet());
    }

    void forestHidesFromAllButNeighbours()
    {
        State state = explored({". . . . s", //
                                ". . S . ."});
        state.map.ground[Terrain::Forest] = cells("E1");
        Game game = Game::fromPosition(state);
        QCOMPARE(enemiesSeen(game), CellSet());
        play(game, "move C2 D2");
        QCOMPARE(enemiesSeen(game), cells("E1"));
    }

    void anAttackerIsVisibleThroughTheNextTurn()
    {
        State state = explored({". S . . a"});
        state.map.ground[Terrain::Forest] = cells("E1");
        Game game = Game::fromPosition(state);
        play(game, "end, attack E1 B1 B1, end");
        QCOMPARE(enemiesSeen(game), cells("E1"));
        play(game, "end");
        QCOMPARE(enemiesSeen(game), CellSet());
        QCOMPARE(game.observe(kUs).ghosts.front().seen.cell, at("E1"));
    }

    void aGhostMarksWhereAnEnemyWasLastSeen()
    {
        Game game = gameOf({". . . s F"});
        const Events events = play(game, "end, move D1 E1, end");
        QVERIFY(only<Stepped>(events.seenBy[kUs]).empty());
        QCOMPARE(only<Vanished>(events.seenBy[kUs]).size(), 1U);
        QCOMPARE(game.observe(kUs).ghosts.front().seen.cell, at("D1"));

        play(game, "end");
        QVERIFY(game.observe(kUs).ghosts.empty());
        QCOMPARE(game.observe(kUs).strays.size(), 1U);
        play(game, "move E1 F1");
        QVERIFY(game.observe(kUs).strays.empty());
        QCOMPARE(enemiesSeen(game), cells("F1"));
    }

    void aForestCrushedOutOfSightStaysOnTheChartUntilSeen()
    {
        Game game = gameOf({". S M F t", //
                            ". . M . .", //
                            ". . . . ."});
        play(game, "end, move E1 D1, move D1 E1, end");
        QCOMPARE(game.observe(kUs).chart.at(at("D1")), Terrain::Forest);
        QCOMPARE(game.observeAll(kUs).chart.at(at("D1")), Terrain::Plains);
        play(game, "move B1 B3, end, end, move B3 C3, move C3 D3");
        QCOMPARE(game.observe(kUs).chart.at(at("D1")), Terrain::Plains);
    }
};

GRIDFIRE_SUITE(SightTest)

} // namespace gridfire::war

#include "sight_test.moc"
