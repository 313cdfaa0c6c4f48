#include "position.h"
#include "support/cells.h"
#include "support/suite.h"

namespace gridfire::war {

class MapTest : public QObject {
    Q_OBJECT

    static std::string pictureOf(const Map& map, std::string_view lineBreak = "\n")
    {
        std::string picture;
        for (const std::string& row : mapRows(map))
            picture.append(row).append(lineBreak);
        return picture;
    }

    static void walk(Cell cell, const Map& map, CellSet& reached)
    {
        if (!map.layout.contains(cell) || map.impassable().contains(cell) || reached.contains(cell))
            return;
        reached.insert(cell);
        for (const Cell step : kOrthogonalSteps)
            walk(cell + step, map, reached);
    }

    static Map plainsWith(Terrain terrain, const CellSet& cells)
    {
        Map map;
        map.ground[terrain] = cells;
        return map;
    }

private slots:
    void cellSetsGrowWithoutWrappingRound()
    {
        for (const Cell centre : CellSet::filling(kLargestMap)) {
            const CellSet grown = CellSet::of(centre).grown();
            const CellSet surrounded = CellSet::of(centre).surrounded();
            for (const Cell cell : kLargestMap.cells()) {
                QCOMPARE(grown.contains(cell), manhattanDistance(cell, centre) <= 1);
                QCOMPARE(surrounded.contains(cell), withinOneStep(cell, centre));
            }
        }
        QCOMPARE(CellSet::filling({7, 13}).size(), 91);
        QCOMPARE(CellSet::filling({2, 2}), cells("A1 B1 A2 B2"));
        QCOMPARE(cells("A1 B3").shifted({14, 13}), cells("O14 P16"));
    }

    void aLayoutNeedsNoSymmetry()
    {
        const Layout layout{{7, 6}, {at("G3"), at("A1")}};
        QCOMPARE(layout.centre(), cells("D3 D4"));
        QCOMPARE(layout.buildCells(kUs), cells("F2 G2 F3 G3 F4 G4"));
        QCOMPARE(layout.buildOrder(kUs).front(), at("F2"));
        QCOMPARE(Map().layout.buildOrder(kThem), (std::vector{at("I9"), at("I10"), at("J9"), at("J10")}));
        QCOMPARE(Map().layout.centre(), cells("E5 F5 E6 F6"));
    }

    void generatedMapsAreFairAndConnected_data()
    {
        for (const char* column : {"side", "mountains", "forests", "villages"})
            QTest::addColumn<int>(column);
        QTest::newRow("8") << 8 << 6 << 10 << 4;
        QTest::newRow("10") << 10 << 10 << 16 << 6;
        QTest::newRow("12") << 12 << 14 << 24 << 6;
        QTest::newRow("14") << 14 << 20 << 32 << 8;
    }

    void generatedMapsAreFairAndConnected()
    {
        QFETCH(int, side);
        Map previous;
        for (std::uint64_t seed = 0; seed < 500; ++seed) {
            const Map standard = generateMap(Seed{seed}, side);
            QTEST(standard.ground[Terrain::Mountain].size(), "mountains");
            QVERIFY(!standard.impassable().intersects(standard.layout.centre()));
            QVERIFY((standard.water() | standard.fast()).empty());

            const Map frontline = generateFrontlineMap(Seed{seed}, side);
            QTEST(frontline.layout.villages.size(), "villages");
            QCOMPARE(frontline.ground[Terrain::Bridge].size(), 2);
            for (const Cell bridge : frontline.ground[Terrain::Bridge])
                QCOMPARE((CellSet{bridge}.grown() & frontline.water()).size(), 2);
            QVERIFY(flood({1, 1}, frontline.fast()).grown().contains({side - 2, side - 2}));

            for (const Map& map : {standard, frontline}) {
                QTEST(map.ground[Terrain::Forest].size(), "forests");
                QCOMPARE(*parseMap(pictureOf(map)), map); // Which checks its symmetry and its bases.
                CellSet reached;
                walk({0, 0}, map, reached);
                QCOMPARE(reached, map.passable());
                QVERIFY(std::exchange(previous, map) != map);
            }
        }
    }

    void aHandMadeMapMayHaveAnyShape()
    {
        const std::string picture = "......F\n.......\nV..M...\n.......\n.......\n.......\n";
        const Map map = *parseMap(picture, {PerSeat<Cell>{at("F5"), at("B1")}, false});
        QCOMPARE(map.layout, (Layout{{7, 6}, {at("F5"), at("B1")}, false, cells("A3")}));
        QCOMPARE(pictureOf(map), picture);
        QCOMPARE(parseMap(picture, {PerSeat<Cell>{at("H5"), at("B1")}, false}).error(), MapError::BadBases);
        QCOMPARE(parseMap(picture, {PerSeat<Cell>{at("D1"), at("B1")}, false}).error(), MapError::BadBases);
        QCOMPARE(parseMap(picture, {PerSeat<Cell>{at("E4"), at("B1")}, false}).error(),
                 MapError::CornerNotPlains);
    }

    void aPictureReadsBackHoweverItIsTyped()
    {
        const Map map = generateFrontlineMap(Seed{1}, 12);
        QCOMPARE(*parseMap(pictureOf(map)), map);
        QCOMPARE(*parseMap("\n " + lowercased(pictureOf(map, " \r\n\r\n"))), map);
    }

    void badPicturesNameTheirFault()
    {
        const std::string plains = pictureOf({});
        QCOMPARE(parseMap("").error(), MapError::WrongSize);
        QCOMPARE(parseMap("." + plains).error(), MapError::WrongSize);
        QCOMPARE(parseMap(plains + plains).error(), MapError::WrongSize);
        QCOMPARE(parseMap("x" + plains.substr(1)).error(), MapError::UnknownSymbol);
        QCOMPARE(parseMap(pictureOf(plainsWith(Terrain::Forest, cells("C3 H8")))).error(),
                 MapError::CornerNotPlains);
        QCOMPARE(parseMap(pictureOf(plainsWith(Terrain::Forest, cells("E1")))).error(),
                 MapError::NotSymmetric);
        QCOMPARE(parseMap(pictureOf(plainsWith(Terrain::Mountain, cells("I1 J2 A9 B10")))).error(),
                 MapError::NotConnected);
    }
};

GRIDFIRE_SUITE(MapTest)

} // namespace gridfire::war

#include "map_test.moc"
