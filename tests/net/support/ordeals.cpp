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
    const QString level = isWar ? "officer" : "sailor";
    const QStringList rules =
        isWar ? QStringList{"--size", "8", "--rules", number % 4 == 1 ? "standard" : "frontline"}
              : QStringList{"--turn", storage::toQString(battleship::kTurnRuleNames.names[number / 2 % 4])};
    PerSeat<QProcess> processes;
    processes.first.start(program, QStringList{"host", "--game", isWar ? "war" : "battleship", "--level",
                                               level, "--address", kLoopback.host, "--save", files.first} +
                                       rules);
    if (!processes.first.waitForReadyRead())
        return {};
    processes.second.start(program, {"join", QString::fromUtf8(processes.first.readLine().trimmed()),
                                     "--level", level, "--save", files.second});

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

} // namespace gridfire::test
