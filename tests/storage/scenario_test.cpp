#include "record/codec.h"
#include "storage/statistics/statistics.h"
#include "support/suite.h"
#include "war/ai/self_play.h"
#include "war/campaign/campaign.h"
#include "war/record/summary.h"

#include <QFile>

namespace gridfire::storage {

class ScenarioTest : public QObject {
    Q_OBJECT

    /// The one in the manual.
    static QByteArray example()
    {
        QFile page(GRIDFIRE_SOURCE_DIR "/docs/scenarios.md");
        return page.open(QIODevice::ReadOnly)
                   ? QString(page.readAll()).section("```json", 1).section("```", 0, 0).toUtf8()
                   : QByteArray();
    }

    static const WarBody& bodyOf(const Record& record) { return record.body.as<WarBody>(); }

    static war::SelfPlay play(const Record& scenario, war::Player player, int seed)
    {
        const war::Player opponent = war::playerOf(skillOf<war::Level>(scenario.seats.second).value());
        return selfPlay(bodyOf(scenario).setup, {player, opponent}, static_cast<Seed>(seed));
    }

    static Record played(Record scenario, const war::Game& game)
    {
        scenario.body.as<WarBody>().moves = game.moves();
        return scenario;
    }

private slots:
    void theManualsExampleCanBeWon()
    {
        const auto record = decode(example());
        QVERIFY(record);
        QCOMPARE(play(*record, war::Player::General, 1).game.outcome()->winner, Seat::First);
    }

    void itReadsAsPeopleType_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::newRow("case and spaces") << QByteArray("tank B3") << QByteArray("  Tank,  b3 ");
        QTest::newRow("a key with a space") << QByteArray("by_round") << QByteArray("By Round");
        QTest::newRow("a list of cells") << QByteArray(R"("D3")") << QByteArray(R"(["d3"])");
        QTest::newRow("one goal, no brackets")
            << QByteArray(R"([{"goal": "hold", "cells": "D3", "rounds": 4, "by_round": 6}])")
            << QByteArray(R"({"goal": "HOLD", "cells": "D3", "rounds": 4, "by_round": 6})");
        QTest::newRow("no base, spelt out")
            << QByteArray(R"({"second": "G5"})") << QByteArray(R"({"first": "None", "second": "g5"})");
        QTest::newRow("a comment") << QByteArray(R"("setup": {)")
                                   << QByteArray("\"setup\": { // The river\n");
        QTest::newRow("no-break spaces") << QByteArray(". F . M") << QByteArray(".\u00A0F\u202F.\u00A0M");
        QTest::newRow("CRLF") << QByteArray("\n") << QByteArray("\r\n\r\n");
    }

    void itReadsAsPeopleType()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QVERIFY(example().contains(from));
        const auto typed = decode(example().replace(from, to));
        QVERIFY(typed);
        QVERIFY(typed->body == decode(example())->body);
    }

    void whatCannotBePlayedNamesItsKeyAndReason_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("reason");
        const auto add = [](const char* name, const char* from, const char* to, const char* key,
                            const char* reason) { QTest::newRow(name) << from << to << key << reason; };
        add("misspelt key", "by_round", "by_rund", "goals[0].by_rund", "no such key");
        add("misspelt rule", R"("name")", R"("nmae")", "rules.nmae", "no such key");
        add("misspelt at the top", R"("rules")", R"("rule")", "rule", "no such key");
        add("misspelt scenario", R"("scenario")", R"("senario")", "senario", "no such key");
        add("misspelt seat", R"("seats")", R"("names": {"frist": "Ada"}, "seats")", "names.frist",
            "no such key");
        add("units twice", R"("resources": 20)", R"("units": ["tank F3"])", "scenario.second.units", "twice");
        add("units in two spellings", R"("resources": 20)", R"("Units": ["tank F3"])",
            "scenario.second.Units", "twice");
        add("a trailing comma", R"("artillery A3"])", "\"artillery A3\",\n]", "", "remove the comma");
        add("too many cells to hold", R"("D3")", R"("D3 E3 F3 G3 H3")", "goals[0]", "enough units");
        QTest::newRow("a range of cells") << R"("D3")"
                                          << R"("C3-E3")"
                                          << "cells"
                                          << "each by its name";
        QTest::newRow("a short row") << ". . F M . . . ."
                                     << ". . F M ."
                                     << "setup.map"
                                     << "row 5";
        QTest::newRow("on a mountain") << "tank B3"
                                       << "tank D1"
                                       << "first.units[0]"
                                       << "D1 is a mountain";
        QTest::newRow("off the map") << "tank B3"
                                     << "tank K3"
                                     << "first.units[0]"
                                     << "A1 to H6";
        QTest::newRow("two on a cell") << "tank B3"
                                       << "tank C3"
                                       << "first.units"
                                       << "C3 holds another";
        QTest::newRow("no such unit") << "tank B3"
                                      << "horse B3"
                                      << "first.units[0]"
                                      << "a unit such as";
        QTest::newRow("too many HP") << "F2 60"
                                     << "F2 600"
                                     << "second.units[0]"
                                     << "1 to 100";
        QTest::newRow("no time") << R"("rounds": 4)"
                                 << R"("rounds": 7)"
                                 << "rounds"
                                 << "by_round";
        QTest::newRow("no cells") << R"("cells": "D3",)"
                                  << ""
                                  << "cells"
                                  << "missing";
        QTest::newRow("on their base") << R"("D3")"
                                       << R"("G5")"
                                       << "goals[0]"
                                       << "enemy base";
        QTest::newRow("nothing to hunt") << R"("hold", "cells": "D3", "rounds": 4)"
                                         << R"("destroy units", "type": "tank")"
                                         << "goals[0]"
                                         << "no such unit";
        QTest::newRow("no army") << R"("tank B3", "tank C2", "soldier C3", "artillery A3")"
                                 << ""
                                 << "scenario.first"
                                 << "no units";
        QTest::newRow("no title") << R"("title": "The ford",)"
                                  << ""
                                  << "title"
                                  << "missing";
    }

    void whatCannotBePlayedNamesItsKeyAndReason()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, key);
        QFETCH(QString, reason);
        const auto record = decode(example().replace(from.toUtf8(), to.toUtf8()));
        QVERIFY(!record);
        QVERIFY2(record.error().detail.endsWith(key) && record.error().reason.contains(reason),
                 qPrintable(describe(record.error())));
    }

    void theAuthorIsKept()
    {
        for (const QByteArray key : {"\"title\"", "\"seats\""}) {
            const auto record = decode(example().replace(key, R"("author": " Zoë\n", )" + key));
            QVERIFY(record);
            QCOMPARE(bodyOf(*decode(encode(*record))).notes->author, "Zoë");
        }
    }

    void villagesNeedNoGarrisonAndABegunGameStillOpens()
    {
        QByteArray text = example().replace(R"("D3")", R"("D3 E3 F3 G3 H3")");
        QVERIFY(decode(QByteArray(text).replace(R"("seats")", R"("moves": ["end"], "seats")")));
        QVERIFY(decode(text.replace(". . . . . . . .", ". . . . V . . .")));
    }

    void whenBothMissTheirGoalsTheTieGoesToWhoMovedSecond()
    {
        const auto winnerWith = [](const QByteArray& from, const QByteArray& to) {
            QByteArray text =
                example().replace(R"("rounds": 4, "by_round": 6)", R"("rounds": 1, "by_round": 1)");
            text.replace(R"("resources": 20)", R"("goals": {"goal": "reach", "cells": "A6", "by_round": 1})");
            text.replace(R"("seats")", R"("moves": ["end", "end"], "seats")").replace(from, to);
            return replay(bodyOf(*decode(encode(*decode(text))))).outcome().value().winner;
        };
        QCOMPARE(winnerWith("ford", "ford"), Seat::Second);
        QCOMPARE(winnerWith(R"("bases")", R"("starter": "second", "bases")"), Seat::First);
        QCOMPARE(winnerWith(R"("title")", R"("tie": "first", "title")"), Seat::First);
        // A game that was saved before this rule keeps its result.
        QCOMPARE(winnerWith(R"("version": 3)", R"("version": 2)"), Seat::First);
    }

    // The rates are the arena's to measure.
    void everyMissionIsWonWithGoldAndSavedWhole()
    {
        for (int number = 1; number <= kMissionCount; ++number) {
            const Record mission = missionScenario(number);
            for (const char* language : {"en", "de", "es", "fr", "ru"})
                QVERIFY(bodyOf(mission).notes->title.contains(language) &&
                        bodyOf(mission).notes->briefing.contains(language));
            Medal best = Medal::None;
            for (int seed = 1; seed <= 30 && best != Medal::Gold; ++seed) {
                const war::SelfPlay match = play(mission, war::Player::General, seed);
                QCOMPARE(match.refusedOrders, 0);
                const Record record = played(mission, match.game);
                QVERIFY(*decode(encode(record)) == record);
                QCOMPARE(isOver(record), match.game.outcome().has_value());
                best = scenarioOf(*summarise(record))->medal;
            }
            QVERIFY2(best == Medal::Gold, qPrintable(QString::number(number)));
        }
    }

    void everyPlayerGivesOnlyLegalOrdersInEitherSeat()
    {
        for (int number = 1; number < kMissionCount; ++number) {
            for (const war::Player player : war::kPlayerNames.values()) {
                const war::SelfPlay match = selfPlay(bodyOf(missionScenario(number)).setup, {player, player},
                                                     Seed{1}, {.roundCap = 6});
                QCOMPARE(match.refusedOrders, 0);
            }
        }
    }

    void anAssistedWinOpensTheNextMissionWithoutAMedal()
    {
        Record record = played(missionScenario(1), play(missionScenario(1), war::Player::General, 1).game);
        record.header.assisted = true;
        const Progress progress({*summarise(record)});
        QCOMPARE(progress.medal(1), Medal::None);
        QVERIFY(progress.open(2) && !progress.open(3));
        QCOMPARE(progress.next(), 2);
        QVERIFY(Standings().after(summarise(record).value()).games().empty());
    }
};

GRIDFIRE_SUITE(ScenarioTest)

} // namespace gridfire::storage

#include "scenario_test.moc"
