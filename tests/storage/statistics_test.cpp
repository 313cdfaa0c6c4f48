#include "battleship/record/summary.h"
#include "games.h"
#include "storage/disk/files.h"
#include "storage/statistics/statistics.h"
#include "support/suite.h"
#include "war/record/body.h"

namespace gridfire::storage {

class StatisticsTest : public QObject {
    Q_OBJECT

    static inline const Filter kBattles{kBattleship};

    static GameSummary won(int shots)
    {
        GameSummary game = summarise(quickWin(shots - 2)).value();
        game.header.seed = static_cast<Seed>(shots);
        return game;
    }

    static GameSummary lost() { return summarise(quickLoss()).value(); }
    static GameSummary sample(const char* name) { return summarise(*readRecord(samplePath(name))).value(); }

    static GameSummary assisted(GameSummary game)
    {
        game.header.assisted = true;
        return game;
    }

    static GameSummary wonBySurrender()
    {
        Record record = cutTo(quickWin(), 1);
        record.body.as<BattleshipBody>().moves.push_back(battleship::Move::surrender(Seat::Second));
        return summarise(record).value();
    }

private slots:
    void noGames()
    {
        const Statistics statistics = tally({}, kBattles);
        QCOMPARE(statistics.played, 0);
        QVERIFY(!statistics.bestLength && !statistics.meanLength && heatMapsOf({}, kBattles).placing.empty());
    }

    void countsResultsAndStreaks()
    {
        const Statistics statistics =
            tally({won(9), lost(), won(5), assisted(won(4)), wonBySurrender()}, kBattles);
        QCOMPARE(statistics.played, 5);
        QCOMPARE(statistics.won, 4);
        QCOMPARE(statistics.assisted, 1);
        QCOMPARE(statistics.streak, 1);
        QCOMPARE(statistics.longestStreak, 3);
        QCOMPARE(statistics.bestLength, 5);
        QCOMPARE(statistics.meanLength, 6.0);
        QCOMPARE(statistics.trend.back().length, 9);
        QVERIFY(statistics.trend.front().won && !statistics.trend.front().length);
    }

    void aGameLeftUnfinishedIsCountedApartAndEndsTheStreak()
    {
        const GameSummary left = summarise(cutTo(quickWin(3), 4)).value();
        const std::vector games{won(9), left, won(5), won(4)};
        const Statistics statistics = tally(games, kBattles);
        QCOMPARE(statistics.played, 3);
        QCOMPARE(statistics.left, 1);
        QCOMPARE(statistics.streak, 1);
        QCOMPARE(heatMapsOf(games, kBattles).games, 3);
        QCOMPARE(gamesToLearnFrom(games, battleshipRulesOf(left.rules), 9).size(), 3U);
    }

    void lengthsUnderOtherRulesAreNotMixedIn()
    {
        const Statistics statistics = tally({lost(), sample("battleship-v1"), won(3)}, kBattles);
        QCOMPARE(statistics.won, 2);
        QVERIFY(statistics.measuredRules == rulesetOf(battleship::russianRules()));
        QCOMPARE(statistics.bestLength, 52);
        QCOMPARE(statistics.meanLength, 52.0);
        QCOMPARE(tally({sample("battleship-v1"), won(3), won(5)}, kBattles).meanLength, 4.0);
    }

    void aSalvoCountsItsShotsUpToTheWinningOne()
    {
        const battleship::Draft fleet{battleship::parseShip("A1h1"), battleship::parseShip("C1h1")};
        Record record = quickWin();
        auto& body = record.body.as<BattleshipBody>();
        body.rules = {{5, 5}, {1, 1}, battleship::Contact::Touch, battleship::TurnRule::Salvo};
        body.fleets = {fleet, fleet};
        body.moves = {{Seat::First, {{0, 0}, {4, 4}}},
                      battleship::Move::fire(Seat::Second, {4, 4}),
                      {Seat::First, {{2, 0}, {3, 3}}}};
        const std::vector games{won(2), summarise(record).value()};
        QCOMPARE(tally(games, {kBattleship, rulesetOf(body.rules)}).bestLength, 3);
    }

    void filtersByGameRulesLevelAndAssistance()
    {
        const std::vector games{won(3), assisted(won(4)), sample("battleship-v1"), sample("war-v1")};
        QCOMPARE(tally(games, kBattles).played, 3);
        QCOMPARE(tally(games, {kBattleship, rulesetOf(battleship::russianRules())}).bestLength, 52);
        QCOMPARE(tally(games, {.kind = kBattleship, .opponent = battleship::Level::Sailor}).played, 2);
        QCOMPARE(tally(games, {.kind = kBattleship, .withAssisted = false}).played, 2);
        QCOMPARE(tally(games, {.kind = kWar, .opponent = war::Level::Officer}).meanLength, 24.0);
        QVERIFY(rulesetsOf(games, kBattleship) == (std::vector{games[0].rules, games[2].rules}));
    }

    void mapsShipsAndOpeningShotsOnTheBoardPlayedMost()
    {
        const HeatMaps maps = heatMapsOf({sample("battleship-v1"), won(2), won(12)}, kBattles);
        QCOMPARE(maps.games, 2);
        QCOMPARE((maps.placing[{1, 0}]), 2);
        QCOMPARE((maps.placing[{2, 0}]), 0);
        QCOMPARE((maps.shooting[{0, 2}]), 1); // The sixth shot of the long game; a 5x5 opening is six.
        QCOMPARE((maps.shooting[{1, 2}]), 0);
        QCOMPARE((maps.shooting[{0, 4}]), 1);
    }

    void theAdmiralGetsTheLatestGamesOldestFirst()
    {
        const std::vector games{won(3), sample("war-v1"), sample("battleship-v1"), won(4), won(5)};
        auto rules = battleshipRulesOf(games[0].rules);
        rules.turn = battleship::TurnRule::AgainOnHit;
        QVERIFY(gamesToLearnFrom(games, rules, 2) == (std::vector{games[3], games[0]}));
    }

    void aRetryIsNotAReusedFleet()
    {
        const GameSummary first = won(3);
        GameSummary retry = assisted(won(4));
        retry.header.seed = first.header.seed;
        const std::vector games{retry, won(5), first};
        const auto rules = battleshipRulesOf(first.rules);
        QVERIFY(gamesToLearnFrom(games, rules, 9) == (std::vector{first, games[1]}));
        const Statistics statistics = tally(games, kBattles);
        const HeatMaps maps = heatMapsOf(games, kBattles);
        QCOMPARE(statistics.played, 3);
        QCOMPARE(maps.games, 2);
        QCOMPARE((maps.placing[{0, 0}]), 2);
    }

    void aGameBetweenComputersHasNoSummary()
    {
        Record record = quickWin();
        record.seats.first = Computer{battleship::Level::Cadet};
        QVERIFY(!summarise(record));
    }
};

GRIDFIRE_SUITE(StatisticsTest)

} // namespace gridfire::storage

#include "statistics_test.moc"
