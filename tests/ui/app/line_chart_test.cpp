#include "support/suite.h"
#include "ui/kit/widgets/line_chart.h"

#include <QSignalSpy>

using gridfire::ui::kit::LineChart;

class LineChartTest : public QObject {
    Q_OBJECT

private slots:
    void aScreenReaderIsToldTheGistOfEachSeries()
    {
        LineChart chart("Odds", gridfire::ui::kit::kPercentScale);
        chart.setSeries({{"Yours", {10, 80, 30}}, {"Empty", {}}});
        QCOMPARE(chart.accessibleName(), "Odds");
        QCOMPARE(chart.accessibleDescription(), "Yours: from 10% to 30%, at most 80%.");
    }

    void clicksAndArrowsNameAnXThatExists()
    {
        LineChart chart("Odds");
        chart.resize(400, 200);
        const QSignalSpy clicks(&chart, &LineChart::clicked);
        QTest::mouseClick(&chart, Qt::LeftButton);
        QVERIFY(clicks.isEmpty());

        chart.setSeries({{"Yours", {1, 2, 3, 4, 5}}});
        for (const int across : {1, 205, 399})
            QTest::mouseClick(&chart, Qt::LeftButton, {}, {across, 100});
        chart.setMarkedX(5);
        QTest::keyClick(&chart, Qt::Key_Left);
        QTest::keyClick(&chart, Qt::Key_Right);
        QCOMPARE(clicks.toList(), QList<QVariantList>({{1}, {3}, {5}, {4}, {5}}));
    }
};

GRIDFIRE_SUITE(LineChartTest)
#include "line_chart_test.moc"
