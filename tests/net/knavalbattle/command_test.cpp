#include "battleship/knavalbattle/knavalbattle_peer.h"
#include "net/knavalbattle/stand_in/knavalbattle_stand_in.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace gridfire::net::knavalbattle {

class CommandTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelPlaysAWholeGame_data()
    {
        QTest::addColumn<bool>("hosts");
        QTest::newRow("host") << true;
        QTest::newRow("join") << false;
    }

    void aLevelPlaysAWholeGame()
    {
        QFETCH(bool, hosts);
        test::KNavalBattleStandIn kay;
        const std::vector<Cell> cells = kay.options.board.cells();
        kay.targets.assign(cells.begin(), cells.end());
        QProcess cli;
        if (hosts) {
            cli.start(GRIDFIRE_CLI,
                      {"host", "--game", "battleship", "--level", "captain", "--knavalbattle", "--rules",
                       "10 10 apart 4,3,2,1", "--address", "127.0.0.1", "--port", "0"});
            QTRY_VERIFY_WITH_TIMEOUT(cli.canReadLine(), 60'000);
            kay.join(parseInvitation(cli.readLine()).value().port);
        } else {
            cli.start(GRIDFIRE_CLI, {"join", invitationTo({"127.0.0.1", kay.host()}), "--level", "captain"});
        }
        QTRY_COMPARE_WITH_TIMEOUT(cli.state(), QProcess::NotRunning, 60'000);
        QVERIFY2(cli.exitCode() == 0, cli.readAllStandardError());
        QTRY_VERIFY(kay.hungUpOn());
        const QJsonObject result = QJsonDocument::fromJson(cli.readAll()).object();
        QCOMPARE(result["moves"], static_cast<int>(kay.heard<Fire>().size() + kay.heard<Report>().size()));
        QCOMPARE(result["verified"], false);
        QCOMPARE(result["won"], kay.heard<GameOver>().size() == 1);
        QCOMPARE(result["won"], kay.heard<Chat>().empty());
    }

    void rulesThatItCannotPlayAreRefused()
    {
        QProcess cli;
        cli.start(GRIDFIRE_CLI, {"host", "--game", "battleship", "--level", "cadet", "--knavalbattle",
                                 "--rules", "classic", "--address", "127.0.0.1", "--port", "0"});
        QVERIFY(cli.waitForFinished());
        QCOMPARE(cli.exitCode(), 2);
        QVERIFY(cli.readAllStandardError().contains(kWhatItPlays));
    }
};

GRIDFIRE_SUITE(CommandTest)

} // namespace gridfire::net::knavalbattle

#include "command_test.moc"
