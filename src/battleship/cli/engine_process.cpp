#include "battleship/cli/engine_process.h"

#include "battleship/cli/engine.h"
#include "battleship/record/battleship_text.h"
#include "cli/options.h"

#include <QDeadlineTimer>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace gridfire::cli {
namespace {

constexpr int kErrorBytesKept = 1000;
constexpr int kGraceMs = 500;
constexpr int kLongestQuote = 160; ///< Enough for a volley, or the last line of a traceback.
constexpr auto kLongestReply = static_cast<qint64>(Engine::kLongestLine);

} // namespace

EngineProcess::EngineProcess(const QString& command, std::chrono::seconds patience) : patience_(patience)
{
    QObject::connect(&process_, &QProcess::readyReadStandardError, [this] {
        lastErrors_ = (lastErrors_ + process_.readAllStandardError()).right(kErrorBytesKept);
    });
#ifdef Q_OS_UNIX
    // The engine and all that it starts join the process group of a watchdog, which ends the group when its
    // input closes. That happens however the arena ends, even by SIGKILL.
    watchdog_.setChildProcessModifier([] { setpgid(0, 0); });
    watchdog_.start("/bin/sh", {"-c", "read -r line; kill -s KILL 0"});
    if (!watchdog_.waitForStarted())
        throw badInput("cannot start /bin/sh: " + watchdog_.errorString());
    process_.setChildProcessModifier(
        [group = static_cast<pid_t>(watchdog_.processId())] { setpgid(0, group); });
#endif
    process_.startCommand(command);
    if (!process_.waitForStarted()) {
        stop();
        throw badInput("cannot start the engine " + quoted(command) + ": " + process_.errorString());
    }
}

EngineProcess::~EngineProcess()
{
    stop();
}

void EngineProcess::stop()
{
    // Or the wait would take in all that a flooding engine writes.
    process_.closeReadChannel(QProcess::StandardOutput);
    process_.closeReadChannel(QProcess::StandardError);
    process_.closeWriteChannel();
    if (!process_.waitForFinished(kGraceMs)) {
        process_.kill();
        process_.waitForFinished();
    }
    watchdog_.closeWriteChannel();
    watchdog_.waitForFinished();
}

QString EngineProcess::ask(const QString& line, bool optional)
{
    asked_ = line;
    process_.write(line.toUtf8() + '\n');
    reply_ = awaitLine();
    if (!process_.readAll().trimmed().isEmpty())
        reject("more lines followed, where each command gets one");
    const QString status = reply_.section(' ', 0, 0).toLower();
    if (status == "error" && !optional)
        reject("it refused");
    if (status != "error" && status != "ok")
        reject("a reply starts with ok or error");
    return reply_.section(' ', 1);
}

battleship::Volley EngineProcess::askVolley(const battleship::HitMap& map, int count)
{
    const QString cells = ask(count == 1 ? QString("go") : "go " + QString::number(count));
    battleship::Volley volley;
    for (const QString& name : cells.split(' ', Qt::SkipEmptyParts)) {
        const auto cell = parseCell(name.toStdString());
        if (!cell)
            reject(quoted(name) + " is not a cell");
        if (const auto refusal = map.checkTarget(*cell))
            reject(name + ": " + toQString(storage::explain(*refusal)));
        if (std::ranges::count(volley, *cell) > 0)
            reject(name + " is called twice");
        volley.push_back(*cell);
    }
    const auto due = std::min<std::size_t>(count, map.cellsMarked(battleship::Mark::Unknown).size());
    if (volley.size() != due)
        reject(due == 1 ? QString("expected one cell") : QString("expected %1 cells").arg(due));
    return volley;
}

QString EngineProcess::awaitLine()
{
    for (const QDeadlineTimer deadline(patience_); !deadline.hasExpired();) {
        if (process_.canReadLine() || process_.bytesAvailable() > kLongestReply) {
            const QByteArray bytes = process_.readLine(kLongestReply + 2);
            if (!bytes.endsWith('\n'))
                fail(QString("wrote a line of more than %1 bytes").arg(kLongestReply));
            if (QString line = QString::fromUtf8(bytes).remove(QChar::ByteOrderMark).simplified();
                !line.isEmpty())
                return line;
        } else if (process_.state() == QProcess::NotRunning) {
            const QString ending = process_.exitStatus() == QProcess::CrashExit
                                       ? QString("crashed")
                                       : QString("ended with status %1").arg(process_.exitCode());
            const QString lastWords = QString::fromUtf8(lastErrors_).trimmed().section('\n', -1);
            fail(lastWords.isEmpty() ? ending : ending + " after saying " + quoted(lastWords, kLongestQuote));
        } else {
            process_.waitForReadyRead(static_cast<int>(deadline.remainingTime()));
        }
    }
    fail(QString("gave no reply within %1 s (does it flush its output?)").arg(patience_.count()));
}

void EngineProcess::reject(const QString& cause) const
{
    fail("answered " + quoted(reply_, kLongestQuote) + ": " + cause);
}

void EngineProcess::fail(const QString& what) const
{
    throw badInput("asked \"" + asked_ + "\", the engine " + what);
}

} // namespace gridfire::cli
