#include "record/codec.h"
#include "support/suite.h"
#include "war/ai/self_play.h"
#include "war/campaign/campaign.h"
#include "war/maps/drawing.h"
#include "war/maps/faults.h"
#include "war/maps/library.h"
#include "war/maps/map_file.h"
#include "war/play/new_game.h"

#include <QDataStream>
#include <QTemporaryDir>

namespace gridfire::storage {

class MapsTest : public QObject {
    Q_OBJECT

    static void change(MapFile& map, const std::function<void(war::Setup&)>& how)
    {
        const war::Setup before = map.setup;
        how(map.setup);
        settle(map.setup, before);
    }

    static void draw(MapFile& map, Cell cell, const war::Brush& brush, bool mirrored = true)
    {
        change(map, [&](war::Setup& setup) { paint(setup, cell, brush, mirrored); });
    }

    static war::Brush anyBrush(Random& random)
    {
        const Seat seat = random.pick(kSeats);
        return random.pick(std::to_array<war::Brush>(
            {random.pick(war::kTerrains), random.pick(war::kTerrains), war::VillageBrush{}, war::Eraser{},
             war::BaseBrush{seat}, war::UnitBrush{seat, {random.pick(war::kUnitTypes)}}}));
    }

    static BoardSize anySize(Random& random) { return {6 + random.below(11), 6 + random.below(11)}; }

    static std::vector<MapFile> everyMap()
    {
        std::vector<MapFile> maps;
        for (const QString& name : builtInMapNames())
            maps.push_back(builtInMap(name));
        for (int number = 1; number <= kMissionCount; ++number)
            maps.push_back(*decodeMap(encode(missionScenario(number))));
        return maps;
    }

    static ReadCause refusalOf(const QString& code)
    {
        const auto map = readMapCode(code);
        return map ? ReadCause::Unreadable : map.error().cause;
    }

private slots:
    void theDesignedMapsAreWholeInEveryLanguageAndPlayedLegally()
    {
        QVERIFY(builtInMapNames().size() >= 12);
        for (const QString& name : builtInMapNames()) {
            const MapFile map = builtInMap(name);
            for (const char* language : {"en", "de", "es", "fr", "ru"})
                QVERIFY(map.notes.title.contains(language) && map.notes.briefing.contains(language));
            QVERIFY2(faultsOf(map.setup).empty(), qPrintable(name));
            QCOMPARE(fileStemOf(map), name);
            const war::SelfPlay match =
                selfPlay(gameOn(map, Seat::First).setup, {war::Player::General, war::Player::Recruit},
                         Seed{1}, {.roundCap = 4});
            QCOMPARE(match.refusedOrders, 0);
        }
    }

    void everyMapSurvivesAFileAndACode()
    {
        for (const MapFile& map : everyMap()) {
            QVERIFY(*decodeMap(encodeMap(map)) == map);
            QVERIFY(*readMapCode(codeOf(map)) == map);
        }
    }

    void allThatAFileCanSaySurvives_data()
    {
        QTest::addColumn<QByteArray>("version");
        QTest::newRow("the first Frontline") << QByteArray("2");
        QTest::newRow("the newest") << QByteArray("3");
    }

    void allThatAFileCanSaySurvives()
    {
        QFETCH(QByteArray, version);
        const QByteArray file =
            R"({"format": "gridfire", "version": )" + version + R"(, "game": "war", "seed": "77",
            "seats": {"first": "person", "second": "person"}, "names": {"first": "Ann", "second": "Zoë"},
            "rules": {"name": "frontline", "upgrades": true, "base_hp": 300, "army_limit": 0, "phases": true,
                      "units": {"tank": {"cost": 7}}},
            "setup": {"map": ["......", "...F..", "..M...", "......", "V.....", "......"],
                      "bases": {"second": "F6"}, "starter": "second"},
            "scenario": {"title": {"de": "Die Furt", "ru": "Брод"}, "briefing": "<b>Go</b>", "author": "Cy", "tie": "second",
                         "charted": true, "weather": "rain fog", "gold": {"losses": 0}, "silver": {"rounds": 9}, "mission": 3,
                         "first": {"units": ["tank A1 50", "soldier B1 dug in"], "need": "any",
                                   "goals": [{"goal": "reach", "cells": "C1 D1", "type": "tank", "by_round": 5},
                                             {"goal": "survive", "rounds": 4}]},
                         "second": {"resources": 0, "income": 35, "builds": "tank"}}})";
        const Record before = *decode(file);
        const Record after = *decode(encodeMap(*decodeMap(file)));
        QVERIFY(after.body == before.body && after.seats == before.seats);
        QVERIFY(after.header.seed == Seed{77});
        QVERIFY(!gameOn(*decodeMap(file), Seat::First).notes->mission);
    }

    void aMapNeedsNoSeatsArmiesOrGoals()
    {
        const auto map = decodeMap(R"({"format": "gridfire", "version": 3, "game": "war", "setup": {
            "map": ["......", "......", "......", "......", "......", "......"], "bases": {"first": "A1", "second": "F6"}}})");
        QVERIFY(map && !map->seats && isPlain(*map));
    }

    void aPlainMapIsAnOrdinaryWarAndItsRematchKeepsIt()
    {
        const MapFile map = builtInMap("lakeside");
        const Record record = control::newRecord({.starter = control::Starter::Computer, .map = map});
        const auto& body = record.body.as<WarBody>();
        QVERIFY(!body.setup.scenario && body.setup.starter == Seat::Second && body.drawnMap == map.notes);
        QVERIFY(*decode(encode(record)) == record);
        QVERIFY(control::newRecord(control::warRematch(record)).body == record.body);
    }

    void aPersonPlaysTheSeatThatTheMapGivesThem()
    {
        MapFile map = builtInMap("siege");
        map.seats = Seats{Computer{war::Level::Major}, Person{}};
        const Record record = control::newRecord(control::onMap({}, map));
        QVERIFY(record.seats == *map.seats);
        QVERIFY(record.body.as<WarBody>().setup == map.setup);
    }

    void aWarThatIsStillFoughtGivesNoMap()
    {
        QVERIFY(!decodeMap(encode(control::newRecord(control::WarOptions{})), Check::Draft));
    }

    void theCodeOfAPlainMapIsShortWhateverItsGround()
    {
        MapFile map = blankMap();
        map.notes = {.title = {{"en", "The long way round the lake"}}, .author = "Zoë Featherstonehaugh"};
        Random random(Seed{1}, "ground");
        for (const Cell cell : map.setup.map.layout.cells())
            draw(map, cell, random.pick(war::kTerrains), false);
        QVERIFY2(codeOf(map).size() <= 400, qPrintable(QString::number(codeOf(map).size())));
    }

    void aCodeIsFoundInAWrappedAndQuotedMessage()
    {
        const MapFile map = builtInMap("duel");
        QString code = codeOf(map).replace("gridfire", "Gridfire");
        for (qsizetype place = 60; place < code.size(); place += 60)
            code.insert(place, "\r\n> ");
        QVERIFY(*readMapCode("Try this: «" + code + "». See you") == map);
    }

    void aBadCodeIsRefusedWithItsCause()
    {
        const QString code = codeOf(blankMap());
        for (qsizetype length = kMapCodeStart.size(); length < code.size(); ++length)
            QVERIFY(refusalOf(code.left(length)) == ReadCause::CodeDamaged);
        QCOMPARE(refusalOf(QString(code).replace(60, 1, code[60] == 'a' ? 'b' : 'a')),
                 ReadCause::CodeDamaged);
        QCOMPARE(refusalOf(packMapCode(QByteArray(1'000'000, ' '))), ReadCause::CodeTooLarge);
        QCOMPARE(refusalOf(packMapCode("[]")), ReadCause::NotARecord);

        QByteArray understated;
        const QByteArray bomb =
            qCompress(QByteArray(1'000'000, ' ')).replace(0, 4, QByteArray::fromHex("00000100"));
        QDataStream(&understated, QIODevice::WriteOnly) << qChecksum(bomb) << bomb;
        QCOMPARE(refusalOf(kMapCodeStart + understated.toBase64(QByteArray::Base64UrlEncoding)),
                 ReadCause::CodeDamaged);
    }

    void whateverIsDrawnReadsBackAsADraft()
    {
        Random random(Seed{2}, "strokes");
        for (MapFile map : {blankMap(), builtInMap("citadel"), builtInMap("siege")}) {
            for (int step = 0; step < 60; ++step) {
                const BoardSize size = map.setup.map.layout.size;
                if (step % 20 == 9)
                    change(map, [&](war::Setup& setup) { resize(setup, anySize(random)); });
                else if (step % 20 == 19)
                    change(map, [&](war::Setup& setup) { mirror(setup, random.pick(kSeats)); });
                else
                    draw(map, size.cellAt(random.below(size.area())), anyBrush(random), random.below(2) == 0);
                const auto draft = decodeMap(encodeMap(map), Check::Draft);
                QVERIFY(draft && *draft == map);
            }
        }
    }

    void resizingKeepsSymmetryAndStrandsNothing()
    {
        Random random(Seed{3}, "sizes");
        for (const MapFile& original : everyMap()) {
            MapFile map = original;
            change(map, [&](war::Setup& setup) { resize(setup, anySize(random)); });
            const war::Map& ground = map.setup.map;
            QVERIFY(unevenCells(ground).empty() || !unevenCells(original.setup.map).empty());
            for (const Seat seat : kSeats) {
                const war::ScenarioSide& side = map.setup.scenario->sides[seat];
                QCOMPARE(cellsOf(side.units).size(), std::ssize(original.setup.scenario->sides[seat].units));
                QVERIFY((cellsOf(side.units) - ground.passable()).empty());
                for (const war::Goal& goal : side.goals)
                    QVERIFY((goal.cells - ground.layout.cells()).empty());
            }
        }
    }

    void aRoadCrossesWaterByABridgeAndABaseBringsItsIncome()
    {
        MapFile map = blankMap();
        draw(map, {4, 2}, war::Terrain::Water);
        draw(map, {4, 2}, war::Terrain::Road);
        QVERIFY((map.setup.map.ground[war::Terrain::Bridge] == CellSet{{4, 2}, {5, 7}}));
        draw(map, {0, 0}, war::Eraser{}, false);
        QCOMPARE(map.setup.scenario->sides.first.income, 0);
        QCOMPARE(faultsOf(map.setup).at(0).kind, war::FaultKind::NoArmy);
        draw(map, {1, 4}, war::BaseBrush{Seat::First});
        QVERIFY(isPlain(map));
    }

    void aGoalOutOfReachIsAFaultButNoReasonToRefuse()
    {
        MapFile map = blankMap();
        std::vector<war::Goal>& goals = map.setup.scenario->sides.first.goals;
        goals = {{.kind = war::GoalKind::Reach, .cells = {{7, 7}}, .lastRound = 1}};
        QCOMPARE(faultsOf(map.setup).at(0).kind, war::FaultKind::OutOfReach);
        QVERIFY(decodeMap(encodeMap(map)));
        goals.front().lastRound = 5;
        QVERIFY(faultsOf(map.setup).empty());
    }

    void keepingAMapReplacesNoOtherAndMakesNoTwin()
    {
        const QTemporaryDir data;
        MapFile map = blankMap();
        map.notes.title = {{"en", "../Über:  den\nFluss "}};
        const QString first = *keepMap(data.path(), map);
        QCOMPARE(first, data.filePath("maps/über-den-fluss.gridfire"));
        QCOMPARE(*keepMap(data.path(), map), first);
        draw(map, {4, 4}, war::Terrain::Forest);
        QCOMPARE(*keepMap(data.path(), map), data.filePath("maps/über-den-fluss-2.gridfire"));
    }
};

GRIDFIRE_SUITE(MapsTest)

} // namespace gridfire::storage

#include "maps_test.moc"
