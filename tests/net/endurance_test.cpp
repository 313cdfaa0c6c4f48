#include "net/support/ordeals.h"
#include "support/suite.h"

namespace gridfire::test {

class EnduranceTest : public QObject {
    Q_OBJECT

private slots:
    void gamesSurviveARoughProxy()
    {
        int cuts = 0;
        for (int number = 0; number < 3; ++number) {
            const Ordeal ordeal = playThroughRoughProxy(number);
            QVERIFY2(ordeal.survived, qPrintable(QString::number(number)));
            cuts += ordeal.harm.cuts;
        }
        QVERIFY(cuts > 0);
    }

    void gamesSurviveKills()
    {
        for (int number = 0; number < 2; ++number) {
            const Ordeal ordeal = playWithKills(number, GRIDFIRE_CLI);
            QVERIFY2(ordeal.survived && ordeal.kills > 0, qPrintable(QString::number(number)));
        }
    }

    void gamesSurviveRoughLetters()
    {
        for (const int number : {6, 3}) { // The two shortest kinds: salvo and Frontline.
            const Ordeal ordeal = playByLetters(number, GRIDFIRE_CLI);
            QVERIFY2(ordeal.survived, qPrintable(QString::number(number)));
        }
    }
};

GRIDFIRE_SUITE(EnduranceTest)

} // namespace gridfire::test

#include "endurance_test.moc"
