#include "app/commands.h"
#include "battleship/play/new_game.h"
#include "cli/program.h"
#include "net/support/table.h"
#include "storage/disk/files.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <sstream>

namespace gridfire::test {

class NetworkCommandsTest : public QObject {
    Q_OBJECT

    struct Run {
        explicit Run(const QString& line)
        {
            std::istringstream input;
            std::ostringstream output;
            std::ostringstream errors;
            status = cli::run(QProcess::splitCommand(line), {input, output, errors}, cli::allGameCommands());
            json = QJsonDocument::fromJson(QByteArray::fromStdString(output.str())).object();
            err = QString::fromStdString(errors.str());
        }

        ExitStatus status;
        QJsonObject json;
        QString err;
    };

private slots:
    void joinPlaysItsGameAndTellsTheResultAgain()
    {
        Side host;
        host.host(tinyBattle(), storage::Computer{battleship::Level::Cadet});
        const QString file = host.folder.filePath("guest");
        const QString command = "join " + host.session().invitation() + " --save " + file;
        const Run run(command);
        QCOMPARE(run.status, ExitStatus::Done);
        QVERIFY(eventually([&] { return host.closed(); }) &&
                agree(host.record(), *storage::readRecord(file)));
        QCOMPARE(host.session().friendName(), "admiral");
        QVERIFY(run.json["verified"].toBool());
        QCOMPARE(run.json["moves"].toInt(), host.record().moveCount());
        QCOMPARE(run.json["won"].toBool(), host.battle().observation().winner == net::kGuestSeat);
        QCOMPARE(Run(command).json, run.json);
        QVERIFY(Run("show --json " + file).json["over"].toBool());
    }

    void failuresNameTheirCause()
    {
        Side host;
        host.host(tinyBattle(), storage::Person{});
        const net::Invitation invitation = host.invitation();
        const QString hosting = "host --game battleship --level cadet --address 127.0.0.1 ";
        const QString solo = host.folder.filePath("solo");
        QVERIFY(!storage::writeRecord(solo, newRecord(control::BattleshipOptions{})));
        const auto input = ExitStatus::BadInput;
        const auto usage = ExitStatus::BadUsage;
        for (const auto& [command, status, cause] : std::vector<std::tuple<QString, ExitStatus, QString>>{
                 {"join " + toText(net::Invitation{invitation.address, net::newCode()}), input, "wrong code"},
                 {"join " + toText(invitation) + " --level general", input, "the host plays Battleship"},
                 {"join " + toText(invitation) + " --level bosun", usage, "--level"},
                 {"join nonsense", input, "not an invitation"},
                 {hosting + "--port " + QString::number(invitation.address.port), input, "is taken"},
                 {hosting + "--port 65536", usage, "--port"},
                 {hosting + "--size 8", usage, "only State of War"},
                 {hosting + "--save " + solo, input, "did not start"},
                 {hosting + "--save " + solo + "/within", input, "cannot create"}}) {
            const Run run(command);
            QVERIFY2(run.status == status && run.err.contains(cause) && run.err.count('\n') == 1,
                     qPrintable(command + ": " + run.err));
        }
        QVERIFY(!host.playing());
    }
};

GRIDFIRE_SUITE(NetworkCommandsTest)

} // namespace gridfire::test

#include "commands_test.moc"
