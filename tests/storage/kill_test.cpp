#include "games.h"
#include "storage/disk/autosave.h"
#include "storage/disk/files.h"
#include "storage/disk/history.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <QThread>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace gridfire::storage {

class KillTest : public QObject {
    Q_OBJECT

#ifdef Q_OS_UNIX
    // The player follows a script of steps. Each game takes four; the even ones end, the odd ones are
    // displaced.
    static constexpr int kStepsAGame = 4;

    static Record recordAt(int step)
    {
        const int game = step / kStepsAGame;
        Record record = cutTo(quickWin(game % 2), step % kStepsAGame);
        record.header.id = QUuid::createUuidV5(QUuid(), QByteArray::number(game));
        record.header.seed = static_cast<Seed>(game);
        return record;
    }

    static int stepOf(const Header& header, int moves)
    {
        return static_cast<int>(header.seed) * kStepsAGame + moves;
    }

    /// Writes a byte to `pipe` as it makes each step, before that is saved.
    [[noreturn]] static void playUntilKilled(const QString& root, int step, int pipe)
    {
        Autosave autosave(root);
        autosave.resumeLatest();
        for (; write(pipe, "+", 1) == 1; ++step) {
            if (step % kStepsAGame == 0)
                autosave.begin(recordAt(step));
            else
                autosave.save(recordAt(step));
            autosave.flush();
        }
        _exit(1);
    }

    /// How many steps a child process made before it was killed.
    static int stepsBeforeKill(const QString& root, int firstStep, int microseconds)
    {
        std::array<int, 2> ends{};
        const pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
        if (child < 0)
            qFatal("Cannot start a child process");
        if (child == 0) {
            close(ends[0]);
            playUntilKilled(root, firstStep, ends[1]);
        }
        close(ends[1]);
        char byte = 0;
        int steps = static_cast<int>(read(ends[0], &byte, 1));
        QThread::usleep(microseconds);
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        while (read(ends[0], &byte, 1) == 1)
            ++steps;
        close(ends[0]);
        return steps;
    }

    /// The last step of each game on disk, in rising order.
    static std::vector<int> stepsOnDisk(const QString& root)
    {
        std::vector<int> steps;
        if (const auto record = Autosave(root).resumeLatest())
            steps.push_back(stepOf(record->header, record->moveCount()));
        for (const GameSummary& game : History(root).games())
            steps.push_back(stepOf(game.header, game.moves));
        std::ranges::sort(steps);
        return steps;
    }
#endif

private slots:
    void noKillLosesOrDoublesAGame()
    {
#ifdef Q_OS_UNIX
        const QTemporaryDir root;
        Random random(Seed{1}, "kills");
        int saved = 0;
        for (int kills = 0; kills < 100; ++kills) {
            const int made = saved + stepsBeforeKill(root.path(), saved, random.below(12'000));
            const std::vector<int> steps = stepsOnDisk(root.path());
            saved = steps.empty() ? 0 : steps.back() + 1;
            QVERIFY2(saved == made || saved == made - 1,
                     qPrintable(QString("%1 of %2").arg(saved).arg(made)));
            for (int game = 0; game < std::ssize(steps); ++game)
                QCOMPARE(steps[game], std::min((game + 1) * kStepsAGame, saved) - 1);
        }
        QVERIFY(!QFileInfo::exists(root.filePath("damaged")));
#else
        QSKIP("Needs fork()");
#endif
    }
};

GRIDFIRE_SUITE(KillTest)

} // namespace gridfire::storage

#include "kill_test.moc"
