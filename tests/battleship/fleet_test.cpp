#include "battleship/rules/fleet.h"
#include "support/suite.h"

namespace gridfire::battleship {

class FleetTest : public QObject {
    Q_OBJECT

    static std::optional<PlacementFault> besideCruiserOnC3(Contact contact, const char* ship)
    {
        const Rules rules{{10, 10}, {3, 2}, contact};
        return checkPlacement(rules, {parseShip("C3h3"), std::nullopt}, 1, *parseShip(ship));
    }

private slots:
    void placementSaysWhyNot()
    {
        QCOMPARE(besideCruiserOnC3(Contact::Apart, "J1h2"), PlacementFault::OffBoard);
        QCOMPARE(besideCruiserOnC3(Contact::Apart, "A10v2"), PlacementFault::OffBoard);
        QCOMPARE(besideCruiserOnC3(Contact::Touch, "E2v2"), PlacementFault::Overlapping);
        QCOMPARE(besideCruiserOnC3(Contact::Apart, "F4h2"), PlacementFault::Touching);
        QCOMPARE(besideCruiserOnC3(Contact::Apart, "A2h2"), PlacementFault::Touching);
        QCOMPARE(besideCruiserOnC3(Contact::Apart, "A8h3"), PlacementFault::WrongShips);
        QVERIFY(!besideCruiserOnC3(Contact::Touch, "F3h2"));
        QVERIFY(!besideCruiserOnC3(Contact::Apart, "G3h2"));
    }

    void aShipDoesNotClashWithItsOldPlace()
    {
        const Rules rules{{10, 10}, {3}, Contact::Apart};
        QVERIFY(!checkPlacement(rules, {parseShip("C3h3")}, 0, *parseShip("D3h3")));
    }

    void aFleetHasExactlyItsShips()
    {
        QVERIFY(!checkFleet(classicRules(), *parseFleet("A1h5 A2h4 A3h3 A4h3 A5h2")));
        QCOMPARE(checkFleet(classicRules(), *parseFleet("A1h5 A2h4 A3h3 A4h3")), PlacementFault::WrongShips);
    }

    void rotatingByAnEdgeNudgesIn()
    {
        const Ship rotated = rotatedAround(*parseShip("C10h4"), {3, 9});
        QCOMPARE(toText(rotated), "D9v4");
        QCOMPARE(toText(nudgedOnto({10, 10}, rotated)), "D7v4");
    }

    void shipsReadAsPeopleTypeThem()
    {
        QCOMPARE(toText(*parseFleet(" h10H3\tb5V3\r\n")), "H10h3 B5v3");
        for (const char* text : {"", "B5", "B5v", "v3", "B5x3", "B5v0", "B5v9", "B5v3v"})
            QVERIFY2(!parseShip(text), text);
    }

    void rulesHaveLimits()
    {
        QVERIFY(!checkRules({{5, 20}, {8, 1}}));
        QCOMPARE(checkRules({{4, 10}, {1}}), RulesFault::BoardSize);
        QCOMPARE(checkRules({{10, 21}, {1}}), RulesFault::BoardSize);
        QCOMPARE(checkRules({{10, 10}, {}}), RulesFault::ShipCount);
        QCOMPARE(checkRules({{20, 20}, std::vector<int>(21, 1)}), RulesFault::ShipCount);
        QCOMPARE(checkRules({{10, 10}, {9}}), RulesFault::ShipLength);
        QCOMPARE(checkRules({{10, 10}, {0}}), RulesFault::ShipLength);
        QCOMPARE(checkRules({{5, 6}, {7}}), RulesFault::ShipLongerThanBoard);
    }

    void onlyTheTurnRuleMayChangeWithinAPreset()
    {
        Rules rules = russianRules();
        rules.turn = TurnRule::Alternate;
        QCOMPARE(presetOf(rules), Preset::Russian);
        rules.contact = Contact::Touch;
        QCOMPARE(presetOf(rules), Preset::House);
        QCOMPARE(presetOf(classicRules()), Preset::Classic);
    }
};

GRIDFIRE_SUITE(FleetTest)

} // namespace gridfire::battleship

#include "fleet_test.moc"
