#include "positions.h"
#include "support/suite.h"

#include <set>
#include <thread>

namespace gridfire::battleship {

class ShooterTest : public QObject {
    Q_OBJECT

    static constexpr std::array kThinkingLevels{Level::Sailor, Level::Captain, Level::Admiral};

    OddsCache cache_;

    std::set<std::string> shotsOverSeeds(Level level, const HitMap& map)
    {
        std::set<std::string> shots;
        for (int seed = 0; seed < 12; ++seed)
            shots.insert(toText(chooseShot(level, map, Seed(seed), {}, cache_).value()));
        return shots;
    }

private slots:
    void aLineOfHitsIsExtended()
    {
        const HitMap map =
            afterShots(russianRules(), "D9h4 A1h3 E1h3 I1h2 A3h2 D3h2 G3h1 I3h1 A5h1 C5h1", "D9 E9");
        for (const Level level : kThinkingLevels) {
            for (const std::string& shot : shotsOverSeeds(level, map))
                QVERIFY2(shot == "C9" || shot == "F9", shot.c_str());
        }
    }

    void hitsLeftOverAreFollowedUp()
    {
        const HitMap map = afterShots(classicRules(), "F10h5 A2h4 A1h3 H5v3 J1v2", "A1 A2 B2 B1 C1");
        for (const Level level : kThinkingLevels) {
            for (const std::string& shot : shotsOverSeeds(level, map))
                QVERIFY2(shot == "C2" || shot == "A3" || shot == "B3", shot.c_str());
        }
    }

    void everyLevelVariesItsOpening()
    {
        for (const Level level : kLevelNames.values())
            QVERIFY(shotsOverSeeds(level, HitMap(classicRules())).size() > 2);
    }

    void meanShotsAreAsExpected_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<Level>("level");
        QTest::addColumn<double>("expected");
        QTest::newRow("classic cadet") << classicRules() << Level::Cadet << 95.4;
        QTest::newRow("classic sailor") << classicRules() << Level::Sailor << 59.7;
        QTest::newRow("classic captain") << classicRules() << Level::Captain << 44.8;
        QTest::newRow("russian cadet") << russianRules() << Level::Cadet << 75.5;
        QTest::newRow("russian sailor") << russianRules() << Level::Sailor << 59.7;
        QTest::newRow("russian captain") << russianRules() << Level::Captain << 57.5;
    }

    void meanShotsAreAsExpected()
    {
        QFETCH(Rules, rules);
        QFETCH(Level, level);
        QFETCH(double, expected);
        constexpr int kGames = 100;
        double squares = 0;
        double excess = 0;
        for (int game = 0; game < kGames; ++game) {
            const HitMap end = playOut(level, rules, uniformFleet(rules, game), Seed(game), cache_);
            const double difference = static_cast<double>(end.shots().size()) - expected;
            excess += difference;
            squares += difference * difference;
        }
        QVERIFY2(std::abs(excess) < 3 * std::sqrt(squares), qPrintable(QString::number(excess / kGames)));
    }

    void anyRulesArePlayedToTheEnd()
    {
        Random random(Seed{5}, "rules");
        for (int game = 0; game < 12; ++game) {
            Rules rules{{5 + random.below(3), 5 + random.below(8)},
                        {},
                        game % 2 == 0 ? Contact::Touch : Contact::Apart};
            for (int ships = 1 + random.below(3); ships > 0; --ships)
                rules.fleet.push_back(1 + random.below(5));
            for (const Level level : kLevelNames.values()) {
                const HitMap end = playOut(level, rules, uniformFleet(rules, game), Seed(game), cache_);
                QVERIFY(end.allSunk());
                QVERIFY(!chooseShot(level, end, Seed{}, {}, cache_));
            }
        }
    }

    void theLargestGameIsPlayed()
    {
        const Rules rules{
            {20, 20}, {8, 8, 7, 7, 6, 6, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1}, Contact::Apart};
        QCOMPARE(
            playOut(Level::Admiral, rules, uniformFleet(rules, 1), Seed{1}, cache_, {}, 2).shots().size(),
            2U);
    }

    void aSharedCacheChangesNoShot()
    {
        const Rules rules{{8, 8}, classicRules().fleet, Contact::Touch};
        const auto play = [&](OddsCache& cache) {
            return playOut(Level::Admiral, rules, uniformFleet(rules, 4), Seed{4}, cache);
        };
        OddsCache shared;
        std::optional<HitMap> onThread;
        std::thread thread([&] { onThread = play(shared); });
        const HitMap cold = play(shared);
        thread.join();
        QCOMPARE(onThread, cold);
        QCOMPARE(play(shared), cold);
    }

    void aStopGivesNoShot()
    {
        QVERIFY(!chooseShot(Level::Admiral, HitMap(russianRules()), Seed{1}, {}, cache_, stopped()));
    }
};

GRIDFIRE_SUITE(ShooterTest)

} // namespace gridfire::battleship

#include "shooter_test.moc"
