#include "battleship/record/commitment.h"
#include "support/suite.h"

#include <QSet>

namespace gridfire::storage {

class CommitmentTest : public QObject {
    Q_OBJECT

private slots:
    void matchesSha256sum()
    {
        const Salt salt{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 255};
        const Commitment commitment = commitTo(*battleship::parseFleet("B5v3 A1h4"), salt);
        QCOMPARE(commitment.command, "printf '%s' 'B5v3 A1h4 000102030405060708090a0b0c0d0eff' | sha256sum");
        QCOMPARE(commitment.digest, "6c988e034c8672791730eee16210e5e2d801657f3a46e6a97e6f780b55a4b1cc");
    }

    void theBriefingsSealCoversEachShareOfTheStyles()
    {
        Briefing briefing{.habits = {.styles = battleship::StyleShares{}}};
        QSet<QString> digests{commitTo(Briefing{}, {}).digest, commitTo(briefing, {}).digest};
        ++briefing.habits.styles->spaced;
        digests << commitTo(briefing, {}).digest;
        for (int& share : briefing.habits.styles->haunts) {
            ++share;
            digests << commitTo(briefing, {}).digest;
        }
        QCOMPARE(digests.size(), 3 + std::ssize(briefing.habits.styles->haunts));
    }

    void everyBitOfTheSaltVaries()
    {
        Salt ones{};
        Salt zeros{};
        for (int draw = 0; draw < 64; ++draw) {
            const Salt salt = newSalt();
            for (std::size_t byte = 0; byte < salt.size(); ++byte) {
                ones[byte] |= salt[byte];
                zeros[byte] |= static_cast<std::uint8_t>(~salt[byte]);
            }
        }
        QCOMPARE(toHex(ones) + toHex(zeros), QString(64, 'f'));
    }
};

GRIDFIRE_SUITE(CommitmentTest)

} // namespace gridfire::storage

#include "commitment_test.moc"
