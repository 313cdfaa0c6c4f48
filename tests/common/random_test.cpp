#include "common/random.h"
#include "support/suite.h"

#include <map>
#include <set>

namespace gridfire {

class RandomTest : public QObject {
    Q_OBJECT

private slots:
    // Saved games resume from their seed, so this stream may never change.
    void streamIsPinned()
    {
        QCOMPARE(Random(Seed{1}, "test", 2).next(), std::uint64_t{5964473781598646391U});
    }

    void seedPurposeAndNumberEachNameAnotherStream()
    {
        std::set<std::uint64_t> draws;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            for (std::uint64_t number = 0; number < 30; ++number) {
                for (const char* purpose : {"", "a", "b", "ab", "ba"})
                    draws.insert(Random(Seed{seed}, purpose, number).next());
            }
        }
        QCOMPARE(draws.size(), 30U * 30U * 5U);
    }

    void drawsAndShufflesAreEven()
    {
        Random random(Seed{7}, "even");
        std::map<int, int> faces;
        std::map<std::vector<int>, int> orders;
        for (int draw = 0; draw < 60'000; ++draw) {
            ++faces[random.below(6)];
            std::vector<int> items{1, 2, 3};
            random.shuffle(items);
            ++orders[items];
        }
        QCOMPARE(faces.size(), 6U);
        QCOMPARE(orders.size(), 6U);
        for (const auto& face : faces)
            QVERIFY(std::abs(face.second - 10'000) < 400);
        for (const auto& order : orders)
            QVERIFY(std::abs(order.second - 10'000) < 400);
    }
};

GRIDFIRE_SUITE(RandomTest)

} // namespace gridfire

#include "random_test.moc"
