#include "control/ai_thread.h"
#include "control/background_job.h"
#include "support/suite.h"

#include <atomic>

namespace gridfire::control {

/// An AiThread and a BackgroundJob make the same promises, so most cases are tried on both.
class ThreadsTest : public QObject {
    Q_OBJECT

    using Work = std::function<int(const std::stop_token&)>;

    static void run(AiThread& thread, const Work& work, QList<int>& answers)
    {
        thread.run(makeSearch(work, keepIn(answers)));
    }

    static void run(BackgroundJob& job, const Work& work, QList<int>& answers)
    {
        job.run(work, keepIn(answers));
    }

    static std::function<void(int)> keepIn(QList<int>& answers)
    {
        return [&answers](int answer) {
            QCOMPARE(QThread::currentThread(), QCoreApplication::instance()->thread());
            answers.append(answer);
        };
    }

    /// Would never end if it were not stopped.
    static Work endless(std::atomic<bool>& running)
    {
        return [&running](const std::stop_token& stop) {
            running = true;
            while (!stop.stop_requested())
                QThread::usleep(100);
            running = false;
            return -1;
        };
    }

    static Work quick(int answer)
    {
        return [answer](const std::stop_token&) { return answer; };
    }

    template <class Case>
    static void onBoth(Case check)
    {
        check(std::make_unique<AiThread>());
        check(std::make_unique<BackgroundJob>());
    }

private slots:
    void workRunsThereAndTheAnswerArrivesHere()
    {
        onBoth([](auto runner) {
            QList<int> answers;
            const Work whetherAway = [here = QThread::currentThread()](const std::stop_token&) {
                return QThread::currentThread() != here ? 1 : 0;
            };
            run(*runner, whetherAway, answers);
            QTRY_VERIFY(!runner->busy());
            QCOMPARE(answers, QList{1});
        });
    }

    void newWorkStopsTheWorkBeforeAndIsNotStoppedItself()
    {
        onBoth([](auto runner) {
            std::atomic<bool> running = false;
            QList<int> answers;
            run(*runner, endless(running), answers);
            QTRY_VERIFY(running);
            const Work sevenUnlessStopped = [](const std::stop_token& stop) {
                return stop.stop_requested() ? 0 : 7;
            };
            run(*runner, sevenUnlessStopped, answers);
            QTRY_VERIFY(!runner->busy() && !running);
            QCOMPARE(answers, QList{7});
        });
    }

    void answersAlreadyOnTheirWayAreDropped()
    {
        onBoth([](auto runner) {
            QList<int> answers;
            for (int stale = 0; stale < 50; ++stale) {
                run(*runner, quick(stale), answers);
                QThread::usleep(4UL * static_cast<unsigned long>(stale));
            }
            runner->cancel();
            QCoreApplication::processEvents();
            run(*runner, quick(1000), answers);
            QTRY_VERIFY(!runner->busy());
            QCOMPARE(answers, QList{1000});
        });
    }

    void destructionStopsTheWorkAndWaitsForIt()
    {
        onBoth([](auto runner) {
            std::atomic<bool> running = false;
            QList<int> answers;
            run(*runner, endless(running), answers);
            QTRY_VERIFY(running);
            runner.reset();
            QVERIFY(!running);
            QCoreApplication::processEvents();
            QVERIFY(answers.isEmpty());
        });
    }

    void aJobLeavesNothingBehindWaitsForNoOtherAndEndsWithItsOwner()
    {
        std::atomic<bool> running = false;
        QList<int> answers;
        auto owner = std::make_unique<QObject>();
        const int cores = QThread::idealThreadCount();
        for (int job = 0; job < cores; ++job)
            runInBackground(*owner, endless(running), keepIn(answers));
        runInBackground(*owner, quick(1), keepIn(answers));
        QTRY_COMPARE(owner->children().size(), cores);
        owner.reset();
        QVERIFY(!running);
        QCoreApplication::processEvents();
        QCOMPARE(answers, QList{1});
    }
};

GRIDFIRE_SUITE(ThreadsTest)

} // namespace gridfire::control

#include "threads_test.moc"
