#include "brute_force.h"
#include "positions.h"
#include "support/suite.h"

#include <map>

namespace gridfire::battleship {

class PlacementTest : public QObject {
    Q_OBJECT

    static Draft draftOf(std::string_view text)
    {
        Draft draft;
        for (const std::string_view word : splitWords(text))
            draft.push_back(parseShip(word));
        return draft;
    }

private slots:
    void fleetsThatOnlyJustFitArePlaced_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::newRow("classic") << classicRules();
        QTest::newRow("russian") << russianRules();
        QTest::newRow("a full board") << Rules{{10, 10}, std::vector(20, 5), Contact::Touch};
        QTest::newRow("nine boats") << Rules{{5, 5}, std::vector(9, 1), Contact::Apart};
        QTest::newRow("four 4s") << Rules{{10, 10}, {4, 4, 4, 4, 3, 3, 1, 1, 1, 1}, Contact::Apart};
        QTest::newRow("twenty 8s") << Rules{{20, 20}, std::vector(20, 8), Contact::Apart};
        QTest::newRow("russian on 8 by 7") << Rules{{8, 7}, russianRules().fleet, Contact::Apart};
        QTest::newRow("unsorted") << Rules{{5, 9}, {1, 8, 2, 8}, Contact::Apart};
    }

    void fleetsThatOnlyJustFitArePlaced()
    {
        QFETCH(Rules, rules);
        QCOMPARE(checkFit(rules), Fit::Fits);
        for (const Level level : {Level::Cadet, Level::Admiral})
            QVERIFY(!checkFleet(rules, placeFleet(level, rules, Seed{1}).value()));
    }

    void fleetsThatCannotFitAreRefused()
    {
        QCOMPARE(checkFit({{5, 5}, std::vector(10, 1), Contact::Apart}), Fit::CannotFit);
        QCOMPARE(checkFit({{10, 10}, std::vector(17, 6), Contact::Touch}), Fit::CannotFit);
        // The area would do, but no more than eight fit.
        const Rules nineFours{{6, 6}, std::vector(9, 4), Contact::Touch};
        QCOMPARE(checkFit(nineFours), Fit::CannotFit);
        QVERIFY(!placeFleet(Level::Admiral, nineFours, Seed{1}));
    }

    void aDraftCanLeaveAShipNoRoom()
    {
        Draft draft = draftOf("- A6h3 J6v3 F4v2 D1v2 C9v2 F10h1 I2h1 H7h1 B4h1");
        Random random(Seed{1}, "test");
        QCOMPARE(checkFit(russianRules(), draft), Fit::CannotFit);
        QVERIFY(!completeFleet(russianRules(), draft, random));
        draft[7].reset();
        QCOMPARE(checkFit(russianRules(), draft), Fit::Fits);
    }

    void anIllegalDraftCannotFit()
    {
        QCOMPARE(checkFit(classicRules(), draftOf("A1h5 A1v4 - - -")), Fit::CannotFit);
    }

    void completingKeepsThePlacedShips()
    {
        Random random(Seed{2}, "test");
        const Draft draft = draftOf("- C3h3 - - J1v2 - - - - A10h1");
        const Fleet fleet = completeFleet(russianRules(), draft, random).value();
        QVERIFY(!checkFleet(russianRules(), fleet));
        for (const int slot : {1, 4, 9})
            QCOMPARE(fleet[slot], draft[slot]);
        QCOMPARE(completeFleet(russianRules(), toDraft(fleet), random), fleet);
    }

    void everyLayoutIsEquallyLikely()
    {
        const Rules rules{{5, 5}, {4, 3}, Contact::Apart};
        const auto layouts = static_cast<int>(bruteForceOdds(HitMap(rules)).total);
        constexpr int kDrawsEach = 40;
        std::map<std::string, int> draws;
        for (int number = 0; number < layouts * kDrawsEach; ++number)
            ++draws[toText(uniformFleet(rules, number))];
        QCOMPARE(std::ssize(draws), layouts);
        double chiSquare = 0;
        for (const auto& [fleet, count] : draws)
            chiSquare += (count - kDrawsEach) * (count - kDrawsEach) / double{kDrawsEach};
        QVERIFY(chiSquare < layouts + 4 * std::sqrt(2 * layouts));
    }

    void theSeedDecidesTheFleet()
    {
        for (const Level level : kLevelNames.values()) {
            QCOMPARE(placeFleet(level, russianRules(), Seed{1}), placeFleet(level, russianRules(), Seed{1}));
            QVERIFY(placeFleet(level, russianRules(), Seed{1}) != placeFleet(level, russianRules(), Seed{2}));
        }
    }

    void oneOfTheAdmiralsShortShipsWaitsInTheMiddle()
    {
        for (const Rules& rules : {classicRules(), russianRules()}) {
            for (int game = 0; game < 20; ++game) {
                QVERIFY(std::ranges::any_of(
                    placeFleet(Level::Admiral, rules, Seed(game)).value(), [](const Ship& ship) {
                        return ship.length <= 3 && std::min({ship.origin.x, ship.origin.y, 9 - ship.last().x,
                                                             9 - ship.last().y}) >= 2;
                    }));
            }
        }
    }

    void theAdmiralsFleetsTakeLongerToSink()
    {
        constexpr int kGames = 60;
        OddsCache cache;
        const auto shotsAgainst = [&](Level placer) {
            std::size_t shots = 0;
            for (int game = 0; game < kGames; ++game) {
                const Fleet fleet = placeFleet(placer, russianRules(), Seed(game)).value();
                shots += playOut(Level::Captain, russianRules(), fleet, Seed(game), cache).shots().size();
            }
            return shots;
        };
        QVERIFY(shotsAgainst(Level::Admiral) > shotsAgainst(Level::Cadet) + 3 * kGames);
    }
};

GRIDFIRE_SUITE(PlacementTest)

} // namespace gridfire::battleship

#include "placement_test.moc"
