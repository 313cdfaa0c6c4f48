#include "command.h"
#include "support/suite.h"

namespace gridfire::cli {

class MapCommandsTest : public QObject {
    Q_OBJECT

    static constexpr auto kDuel = "\"" GRIDFIRE_SOURCE_DIR "/resources/maps/duel.gridfire\"";

    static Command arenaOn(const QString& map)
    {
        return Command("arena war --first major --second recruit --games 2 --seed 1 --json --map " + map);
    }

private slots:
    void aMapIsTheSameByNameFileAndCode()
    {
        QVERIFY(Command("maps").out.contains("\nduel "));
        const QString code = Command(QString("show --json ") + kDuel).json()["code"].toString();
        QVERIFY(code.startsWith("gridfire:"));
        const QJsonObject byName = arenaOn("Duel").json();
        QCOMPARE(byName["map"], "Duel");
        for (const QString& map : {QString(kDuel), code}) {
            QCOMPARE(arenaOn(map).json()["spent"], byName["spent"]);
            QCOMPARE(Command("maps " + map).out, Command("maps duel").out);
        }
    }

    void whatCannotBePlayedSaysWhy()
    {
        QCOMPARE(arenaOn("dule").status, ExitStatus::BadInput);
        QVERIFY(arenaOn("dule").err.contains("duel"));
        QVERIFY(arenaOn("gridfire:map:AAAA").err.contains("damaged"));
        QCOMPARE(arenaOn("duel --size 8").status, ExitStatus::BadUsage);
        QCOMPARE(arenaOn("duel --rules standard").json()["rules"], "standard");
        QVERIFY(arenaOn("encounter --rules standard").err.contains("these rules have no"));
    }
};

GRIDFIRE_SUITE(MapCommandsTest)

} // namespace gridfire::cli

#include "map_commands_test.moc"
