#include "support/suite.h"
#include "ui/war/presenter/key_reader.h"

using namespace gridfire;
using namespace ui::war_view;

class KeyReaderTest : public QObject {
    Q_OBJECT

private slots:
    // A capital is typed with Shift, and a space is any key that ends a cell's name. In the answer a command
    // is its key, and a cell that is not on the map stands in brackets.
    void commandsAndCellsAreToldApart_data()
    {
        QTest::addColumn<int>("side");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("answer");
        QTest::newRow("digits build") << 10 << "123"
                                      << "123";
        QTest::newRow("a cell") << 10 << "b3"
                                << "";
        QTest::newRow("a cell with a hyphen") << 10 << "з-3"
                                              << "";
        QTest::newRow("a column too far") << 10 << "k3"
                                          << "[K3]";
        QTest::newRow("no column at all") << 10 << "z2"
                                          << "[Z2]";
        QTest::newRow("a row too far") << 10 << "a11"
                                       << "[A11]";
        QTest::newRow("both digits of a mistake") << 10 << "k12"
                                                  << "[K1][K12]";
        QTest::newRow("a row on a wide map") << 14 << "a11b12c13"
                                             << "";
        QTest::newRow("after a cell") << 10 << "b2 1a102"
                                      << "12";
        QTest::newRow("after a command") << 10 << "x1n2"
                                         << "X1N2";
        QTest::newRow("M and N on a narrow map") << 12 << "mn"
                                                 << "MN";
        QTest::newRow("M and N as columns") << 14 << "m3n12"
                                            << "";
        QTest::newRow("M and N with Shift") << 14 << "MN3"
                                            << "MN3";
    }

    void commandsAndCellsAreToldApart()
    {
        QFETCH(int, side);
        QFETCH(QString, typed);
        QFETCH(QString, answer);
        KeyReader reader({side, side});
        QString read;
        for (const QChar each : typed) {
            const KeyReader::Meaning meaning =
                reader.read(static_cast<Qt::Key>(each.toUpper().unicode()), each,
                            each.isUpper() ? Qt::ShiftModifier : Qt::NoModifier);
            if (std::holds_alternative<Qt::Key>(meaning) || std::holds_alternative<war::UnitType>(meaning))
                read += each.toUpper();
            if (const auto* cell = std::get_if<NoSuchCell>(&meaning))
                read += '[' + cell->name + ']';
        }
        QCOMPARE(read, answer);
    }

    void theKeyOfRTurnsTheBlockAndStartsACyrillicCell()
    {
        KeyReader reader({10, 10});
        QVERIFY(reader.read(Qt::Key_R, u'к', {}) == KeyReader::Meaning(Qt::Key_R));
        QVERIFY(reader.read(Qt::Key_3, u'3', {}) == KeyReader::Meaning());
    }
};

GRIDFIRE_SUITE(KeyReaderTest)
#include "key_reader_test.moc"
