#include "net/support/ordeals.h"

#include "net/support/table.h"
#include "record/text.h"
#include "storage/disk/files.h"

#include <QDeadlineTimer>
#include <QProcess>

namespace gridfire::test {
namespace {

using namespace std::chrono_literals;

bool exitedWell(const QProcess& process)
{
    return process.state() == QProcess::NotRunning && process.exitStatus() == QProcess::NormalExit &&
           process.exitCode() == 0;
}

/// Besides the killed, a guest that finds no host on its first try has exited.
void runAgainUnlessDone(QProcess& process)
{
    if (process.state() == QProcess::NotRunning && !exitedWell(process))
        process.start();
}

/// Whether the file still holds every move that it held, short of those that could be undone.
bool keepsItsMoves(const QString& file, std::optional<storage::Record>& last)
{
    const auto now = storage::readRecord(file);
    if (!now)
        return !last;
    const bool kept = !last || !hasMoves(*last) || continues(*now, *last);
    last = *now;
    return kept;
}

QString cheapLevel(int number)
{
    return number % 2 == 1 ? "officer" : "sailor";
}

/// The games and their rules take turns. Most of the slow kinds are on small boards.
QStringList hostCommand(int number, const QString& file)
{
    const int turn = number / 2 % 4;
    const int round = number / 8 % 8;
    const QStringList command{"host", "--level", cheapLevel(number), "--save", file, "--game"};
    if (number % 2 == 1)
        return command + QStringList{"war", "--size", round == 1 ? "12" : "8", "--rules",
                                     turn % 2 == 0 ? "standard" : "frontline"};
    const QString turnRule = storage::toQString(battleship::kTurnRuleNames.names[turn]);
    const QString rules = round > 1 && turnRule != "salvo" ? "6 6 apart 3,2,2"
                          : round % 2 == 0                 ? "russian"
                                                           : "classic";
    return command + QStringList{"battleship", "--rules", rules, "--turn", turnRule};
}

/// As a chat program or a mail might hand it on.
QByteArray roughed(QByteArray letter, Random& random)
{
    const QByteArray lineBreak = random.pick(std::vector<QByteArray>{"", "\n", "\r\n> ", " "});
    for (qsizetype at = letter.size() - 1 - random.below(60); at > 0; at -= 60)
        letter.insert(at, lineBreak);
    return random.pick(std::vector<QByteArray>{"", "Your turn: ", "> "}) +
           (random.below(4) == 0 ? '`' + letter + '`' : letter) + "\nSee you";
}

/// Runs the command until it has ended by itself, and gives the lines that it printed then.
QByteArrayList runWithKills(const QString& program, const QStringList& command, const QByteArray& input,
                            Random& random, Ordeal& ordeal)
{
    for (QProcess process;;) {
        process.start(program, command);
        process.write(input);
        process.closeWriteChannel();
        if (process.waitForFinished(random.below(10) == 0 ? random.below(40) : -1) ||
            process.processId() == 0)
            return exitedWell(process) ? process.readAll().trimmed().split('\n') : QByteArrayList();
        ++ordeal.kills;
        process.kill();
        process.waitForFinished();
    }
}

} // namespace

Ordeal playThroughRoughProxy(int number)
{
    // A long stall outlasts the pings, so that the link is found dead.
    Table table({.ping = 60ms, .firstRedial = 2ms});
    const auto [offer, level] = assortedGame(number);
    table.host.host(offer, level);
    net::Invitation invitation = table.host.invitation();
    const RoughProxy proxy(invitation.address.port, Seed(number), 400ms);
    invitation.address.port = proxy.serverPort();
    table.guest.join(invitation, level);
    if (!eventually([&] { return table.host.closed() && table.guest.closed(); }, 5min))
        return {};
    return {agree(table.host.record(), table.guest.record()), table.host.record().moveCount(), proxy.harm()};
}

Ordeal playWithKills(int number, const QString& program)
{
    constexpr int kMostKills = 6;
    const QTemporaryDir folder;
    const PerSeat<QString> files{folder.filePath("host.gridfire"), folder.filePath("guest.gridfire")};
    const bool isWar = number % 2 == 1;
    PerSeat<QProcess> processes;
    processes.first.start(program, hostCommand(number, files.first) << "--address" << kLoopback.host);
    if (!processes.first.waitForReadyRead())
        return {};
    processes.second.start(program, {"join", QString::fromUtf8(processes.first.readLine().trimmed()),
                                     "--level", cheapLevel(number), "--save", files.second});

    Random random(Seed(number), "kills");
    PerSeat<std::optional<storage::Record>> seen;
    Ordeal ordeal;
    const auto done = [&] { return exitedWell(processes.first) && exitedWell(processes.second); };
    // A kill comes a random time after the game has got to a random move, so that it falls within the game.
    int killAt = random.below(4) == 0 ? 0 : random.below(30);
    for (const QDeadlineTimer deadline(5min); !eventually(done, 5ms) && !deadline.hasExpired();) {
        if (!std::ranges::all_of(kSeats, [&](Seat seat) { return keepsItsMoves(files[seat], seen[seat]); }))
            return ordeal;
        if (ordeal.kills < kMostKills && seen.first && seen.first->moveCount() >= killAt) {
            static_cast<void>(
                eventually(done, std::chrono::milliseconds(random.below(killAt == 0 ? 300 : 10))));
            QProcess& victim = processes[random.pick(kSeats)];
            ordeal.kills += victim.state() == QProcess::Running ? 1 : 0;
            victim.kill();
            victim.waitForFinished();
            killAt = seen.first->moveCount() + 1 + random.below(isWar ? 120 : 40);
        }
        runAgainUnlessDone(processes.first);
        runAgainUnlessDone(processes.second);
    }
    const auto host = storage::readRecord(files.first);
    const auto guest = storage::readRecord(files.second);
    ordeal.survived = done() && host && guest && agree(*host, *guest);
    ordeal.moves = host ? host->moveCount() : 0;
    return ordeal;
}

Ordeal playByLetters(int number, const QString& program)
{
    const QTemporaryDir folder;
    const PerSeat<QString> files{folder.filePath("host.gridfire"), folder.filePath("guest.gridfire")};
    Random random(Seed(number), "letters");
    Ordeal ordeal;
    const QString invitation = QString::fromUtf8(roughed(
        runWithKills(program, hostCommand(number, files.first) << "--letters", {}, random, ordeal).value(0),
        random));
    PerSeat<QByteArrayList> written;
    written.second =
        runWithKills(program, {"join", invitation, "--level", cheapLevel(number), "--save", files.second}, {},
                     random, ordeal);
    PerSeat<bool> done;
    for (Seat seat = Seat::First; !done.first || !done.second; seat = opponentOf(seat)) {
        const QByteArrayList& theirs = written[opponentOf(seat)];
        if (theirs.isEmpty())
            return ordeal;
        // When an earlier letter comes, the latest is dropped for now.
        const bool latest = written[seat].isEmpty() || random.below(10) != 0;
        const QByteArray letter =
            latest ? theirs.last() : theirs[random.below(static_cast<int>(theirs.size()))];
        const QByteArrayList lines =
            runWithKills(program, {"reply", files[seat]}, roughed(letter, random), random, ordeal);
        if (lines.isEmpty())
            return ordeal;
        done[seat] = lines.last().startsWith('{');
        if (lines.first().startsWith("gridfire:") && !written[seat].contains(lines.first())) {
            written[seat] << lines.first();
            ordeal.lengths.push_back(static_cast<int>(lines.first().size()));
        }
    }
    const auto host = storage::readRecord(files.first);
    const auto guest = storage::readRecord(files.second);
    ordeal.survived = host && guest && agree(*host, *guest);
    ordeal.moves = host ? host->moveCount() : 0;
    return ordeal;
}

} // namespace gridfire::test
