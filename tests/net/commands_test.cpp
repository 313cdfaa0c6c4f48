#include "app/commands.h"
#include "battleship/play/new_game.h"
#include "cli/game_commands.h"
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
        explicit Run(const QString& line, const QString& pasted = {})
        {
            std::istringstream input(pasted.toStdString());
            std::ostringstream output;
            std::ostringstream errors;
            status = cli::run(QProcess::splitCommand(line), {input, output, errors}, cli::allGameCommands());
            json = QJsonDocument::fromJson(QByteArray::fromStdString(output.str())).object();
            out = QString::fromStdString(output.str());
            err = QString::fromStdString(errors.str());
        }

        ExitStatus status;
        QJsonObject json;
        QString out;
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

    void replyAnswersARepeatAlikeAndRefusesDamage()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("host");
        const auto saved = [&file] {
            QFile bytes(file);
            return bytes.open(QIODevice::ReadOnly) ? bytes.readAll() : QByteArray();
        };
        const QString hosting = "host --game battleship --level cadet --letters --save " + file;
        const QString invitation = Run(hosting).out;
        QCOMPARE(Run(hosting).out, invitation);
        QVERIFY(!storage::writeAtomically(folder.filePath("invitation"), invitation.toUtf8()));
        const auto join = [&](const QString& name) {
            return Run("join --level cadet " + folder.filePath("invitation") + " --save " +
                       folder.filePath(name));
        };
        const QString first = join("guest").out;
        const QString answer = Run("reply " + file, first).out;
        QVERIFY(answer.startsWith("gridfire:turn") && answer.count('\n') == 1);

        const QByteArray before = saved();
        const Run repeat("reply " + file, first);
        QVERIFY(repeat.status == ExitStatus::Done && repeat.out == answer);
        const Run cut("reply " + file, first.left(100));
        QVERIFY(cut.status == ExitStatus::BadInput && cut.err.contains("cut short") && cut.out.isEmpty());
        const Run second("reply " + file, join("late").out);
        QVERIFY(second.status == ExitStatus::BadInput && second.err.contains("second guest"));
        QVERIFY(Run("reply " + folder.filePath("late"), second.out).err.contains("the seat is taken"));
        QCOMPARE(saved(), before);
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
                 {hosting + "--letters", usage, "do not go with"},
                 {"host --game war --level officer --letters", usage, "--save is missing"},
                 {"host --game war --level officer --relay http://x", usage, "--relay"},
                 {"join gridfire:invite1abc", input, "cut short"},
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
