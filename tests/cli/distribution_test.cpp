#include "cli/arena.h"
#include "support/suite.h"

namespace gridfire::cli {

class DistributionTest : public QObject {
    Q_OBJECT

private slots:
    void figuresOfAKnownSample()
    {
        Distribution sample;
        for (const int value : {9, 2, 4, 4, 5, 4, 7, 5})
            sample.add(value);
        QCOMPARE(sample.mean(), 5.0);
        QCOMPARE(sample.standardError(), std::sqrt(32.0 / 7 / 8));
        QCOMPARE(sample.median(), 4.5);
        QCOMPARE(sample.percentile(75), 5);
        QCOMPARE(sample.percentile(99), 9);
    }

    void oneValueHasNoError()
    {
        Distribution sample;
        sample.add(std::chrono::nanoseconds(1'234'567));
        QCOMPARE(sample.median(), 1'230'000.0);
        QCOMPARE(sample.standardError(), 0.0);
    }

    void theHistogramGroupsAWideRange()
    {
        Distribution sample;
        for (const int value : {10, 11, 30})
            sample.add(value);
        const QStringList lines = QString::fromStdString(sample.histogram()).trimmed().split('\n');
        QCOMPARE(lines.size(), 11);
        QCOMPARE(lines.front().simplified(), "10-11 2 " + QString(50, '#'));
        QCOMPARE(lines.back().simplified(), "30-31 1 " + QString(25, '#'));
    }
};

GRIDFIRE_SUITE(DistributionTest)

} // namespace gridfire::cli

#include "distribution_test.moc"
