#include "battleship/record/summary.h"
#include "games.h"
#include "storage/disk/history_index.h"
#include "storage/statistics/statistics.h"
#include "support/suite.h"
#include "war/record/body.h"

namespace gridfire::storage {

class PairsTest : public QObject {
    Q_OBJECT

    static Record between(const QString& first, const QString& second, Record record)
    {
        record.seats = {Person{first}, Person{second}};
        return record;
    }

    static std::vector<GameSummary> summaries(const std::vector<Record>& records)
    {
        std::vector<GameSummary> games;
        games.reserve(records.size());
        for (const Record& record : records)
            games.push_back(summarise(record).value());
        return games;
    }

private slots:
    void aPairIsTheSameInEitherOrderAndAnyCase()
    {
        const Standings standings(
            summaries({between("Zoë", "Борис", quickWin()), between("борис", "ZOE\u0308", quickLoss()),
                       between("БОРИС", "zoë", quickWin()), between("Zoë", "Борис", cutTo(quickWin(), 1)),
                       between("Zoë", "Ann", quickLoss())}));
        QCOMPARE(standings.score(kBattleship, Pair{"Zoë", "Борис"}), (Score{2, 1, 1}));
        QCOMPARE(standings.score(kBattleship, Pair{"Борис", "Zoë"}), (Score{1, 2, 1}));
        QCOMPARE(standings.score(kWar, Pair{"Zoë", "Борис"}), Score{});
        QVERIFY(standings.pairs(kBattleship) == (std::vector<Pair>{{"Zoë", "Борис"}, {"Zoë", "Ann"}}));
    }

    void theirGamesTouchNoFigureAgainstTheComputerAndTeachItNothing()
    {
        const auto games =
            summaries({between("A", "B", quickLoss()), between("A", "B", quickWin()), quickWin(5)});
        const Statistics statistics = tally(games, {kBattleship});
        QCOMPARE(statistics.played, 1);
        QCOMPARE(statistics.streak, 1);
        QCOMPARE(statistics.bestLength, 7);
        QCOMPARE(heatMapsOf(games, {kBattleship}).games, 1);
        QVERIFY(gamesToLearnFrom(games, battleshipRulesOf(games[0].rules), 9) == std::vector{games[2]});
    }

    void theIndexKeepsTheNamesAndNoSecret()
    {
        Record record = between("Zoë", "B", cutTo(quickWin(), 2));
        record.header.seatSeeds = {Seed{5}, Seed{6}};
        const HistoryIndex index{{"game", {{}, summarise(record)}}};
        QVERIFY(decodeIndex(encodeIndex(index)) == index);
        QVERIFY(summarise(record).value().details.isEmpty() && summarise(record).value().secret.isEmpty());
    }

    void aGameIsCountedOnceWhetherOrNotItHasBeenFiled()
    {
        const Record latest = quickWin(1);
        const GameSummary game = summarise(latest).value();
        for (const auto& filed : {summaries({quickWin(4)}), summaries({latest, quickWin(4)}),
                                  summaries({cutTo(latest, 1), quickWin(4)})}) {
            QCOMPARE(Standings(filed).before(game).personalBest(game.rules), 6);
            QCOMPARE(Standings(filed).after(game).personalBest(game.rules), 3);
            QCOMPARE(Standings(filed).after(game).streak(kBattleship), 2);
        }
    }

    void onlyAnUnassistedWinBeatsALevel()
    {
        Record hinted = quickWin();
        hinted.header.assisted = true;
        QVERIFY(!Standings(summaries({hinted, quickLoss()})).hasBeaten(battleship::Level::Sailor));
        QVERIFY(Standings(summaries({quickWin()})).hasBeaten(battleship::Level::Sailor));
    }
};

GRIDFIRE_SUITE(PairsTest)

} // namespace gridfire::storage

#include "pairs_test.moc"
