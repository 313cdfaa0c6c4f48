#include "battleship/knavalbattle/wire.h"
#include "support/suite.h"

namespace gridfire::net::knavalbattle {

class WireTest : public QObject {
    Q_OBJECT

    static battleship::Ship ship(const char* text) { return battleship::parseShip(text).value(); }
    static QByteArray wrapped(const QByteArray& fields) { return "<kmessage>" + fields + "</kmessage>"; }

private slots:
    void everyMessageSurvivesAStreamOfSingleBytes()
    {
        const std::vector<Message> sent{
            Header{},
            Options{{10, 10}, battleship::russianRules().fleet, battleship::Contact::Apart},
            Nickname{"Жора"},
            FleetPlaced{},
            Fire{{0, 7}},
            Report{{3, 4}, false},
            Report{{1, 5}, true, ship("B5v3")},
            GameOver{{ship("A1h4"), ship("J9v2")}},
            Chat{"Ann", "fish & \"chips\""}};
        Reader reader;
        std::vector<Message> received;
        for (const Message& message : sent) {
            for (const char byte : "\n\n" + encode(message)) {
                reader.feed(QByteArray(1, byte));
                if (const auto next = reader.next())
                    received.push_back(**next);
            }
        }
        QVERIFY(received == sent);
    }

    void itsOwnSpellingIsRead()
    {
        const auto message =
            decode("<!DOCTYPE kmessage>\n<kmessage>\n <msgtype type=\"Move\">4</msgtype>\n"
                   " <fieldx>0</fieldx>\n <new><a/></new> <fieldy>7</fieldy>\n</kmessage>\n");
        QVERIFY(message && *message == Message(Fire{{0, 7}}));
        QVERIFY(*decode(wrapped("<msgtype>12</msgtype>")) == Message(Ignored{}));
    }

    void onlyPlainAsciiIsSent()
    {
        QCOMPARE(encode(Nickname{"<b>é\n"}),
                 wrapped("<msgtype>2</msgtype><nickname>&#8249;b&#8250;&#233;</nickname>") + '\n');
        const auto sent = [](const QString& name) {
            return std::get<Nickname>(*decode(encode(Nickname{name}))).name;
        };
        QCOMPARE(sent("img src=x"), "~img src=x");
        QCOMPARE(sent("Li"), "~Li");
        QCOMPARE(sent("Liz 😀"), "Liz ?");
    }

    void chatIsOneShortLine()
    {
        const auto message =
            decode(wrapped("<msgtype>8</msgtype><chat>a\nb" + QByteArray(9000, 'c') + "</chat>"));
        QCOMPARE(std::get<Chat>(*message).text, "a b" + QString(kLongestChatLine - 3, 'c'));
    }

    void nonsenseIsRefused_data()
    {
        QTest::addColumn<QByteArray>("stream");
        QTest::addColumn<QString>("fault");
        const auto row = [](const char* name, const QByteArray& stream, StreamFault fault) {
            QTest::newRow(name) << stream << QString(fault);
        };
        const QByteArray hit =
            "<msgtype>5</msgtype><fieldx>0</fieldx><fieldy>0</fieldy><fieldstate>1</fieldstate>";
        row("endless", "<kmessage>" + QByteArray(kMaxMessageBytes, 'x'), kTooLong);
        row("unbalanced", wrapped("<msgtype>3"), kNotXml);
        row("entities", "<!DOCTYPE kmessage [<!ENTITY a \"3\">]>" + wrapped("<msgtype>&a;</msgtype>"),
            kNotXml);
        row("no type", wrapped(""), kBadField);
        row("half a cell", wrapped("<msgtype>4</msgtype><fieldx>1</fieldx>"), kBadField);
        row("off any board", wrapped("<msgtype>4</msgtype><fieldx>-1</fieldx><fieldy>1</fieldy>"), kBadField);
        row("a slanting ship",
            wrapped(
                hit +
                "<death>true</death><xstart>0</xstart><xstop>1</xstop><ystart>0</ystart><ystop>1</ystop>"),
            kBadField);
        row("an armada",
            wrapped("<msgtype>9</msgtype><boardWidth>10</boardWidth><boardHeight>10</boardHeight>"
                    "<ships size='1' number='2000000000'/>"),
            kBadField);
    }

    void nonsenseIsRefused()
    {
        QFETCH(QByteArray, stream);
        QFETCH(QString, fault);
        Reader reader;
        reader.feed(stream);
        const auto next = reader.next();
        QVERIFY(next && !*next);
        QCOMPARE(QString(next->error()), fault);
    }

    void blanksCountTowardsNoLimit()
    {
        Reader reader;
        for (int round = 0; round < 3; ++round) {
            reader.feed(QByteArray(kMaxMessageBytes, '\n'));
            QVERIFY(!reader.next());
        }
    }
};

GRIDFIRE_SUITE(WireTest)

} // namespace gridfire::net::knavalbattle

#include "wire_test.moc"
