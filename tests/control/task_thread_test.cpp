#include "control/task_thread.h"
#include "support/suite.h"

#include <atomic>

namespace gridfire::control {

class TaskThreadTest : public QObject {
    Q_OBJECT

    /// Would never end if it were not stopped.
    static Task endlessTask(std::atomic<bool>& begun, QList<int>& answers)
    {
        return makeTask(
            [&begun](const std::stop_token& stop) {
                begun = true;
                while (!stop.stop_requested())
                    QThread::usleep(100);
                return -1;
            },
            [&answers](int answer) { answers.append(answer); });
    }

    static Task quickTask(int answer, QList<int>& answers)
    {
        return makeTask([answer](const std::stop_token&) { return answer; },
                        [&answers](int given) { answers.append(given); });
    }

private slots:
    void workRunsThereAndTheAnswerArrivesHere()
    {
        TaskThread thread;
        QList<QThread*> threads;
        thread.run(makeTask([](const std::stop_token&) { return QThread::currentThread(); },
                            [&](QThread* worker) {
                                threads = {worker, QThread::currentThread()};
                            }));
        QTRY_VERIFY(!thread.busy());
        QVERIFY(threads[0] != QThread::currentThread());
        QCOMPARE(threads[1], QThread::currentThread());
    }

    void aTaskRunOnceLeavesNoThreadAndEndsWithItsOwner()
    {
        std::atomic<bool> begun = false;
        QList<int> answers;
        auto owner = std::make_unique<QObject>();
        runOnce(*owner, quickTask(1, answers));
        QTRY_VERIFY(owner->children().isEmpty());
        runOnce(*owner, endlessTask(begun, answers));
        QTRY_VERIFY(begun);
        owner.reset();
        QCoreApplication::processEvents();
        QCOMPARE(answers, QList{1});
    }

    void aNewTaskStopsTheOneBeforeAndIsNotStoppedItself()
    {
        std::atomic<bool> begun = false;
        QList<int> answers;
        TaskThread thread;
        thread.run(endlessTask(begun, answers));
        QTRY_VERIFY(begun);
        thread.run(makeTask([](const std::stop_token& stop) { return stop.stop_requested() ? 0 : 7; },
                            [&](int answer) { answers.append(answer); }));
        QTRY_VERIFY(!thread.busy());
        QCOMPARE(answers, QList{7});
    }

    void answersAlreadyOnTheirWayAreDropped()
    {
        QList<int> answers;
        TaskThread thread;
        for (int stale = 0; stale < 200; ++stale) {
            thread.run(quickTask(stale, answers));
            QThread::usleep(stale);
        }
        thread.cancel();
        QCoreApplication::processEvents();
        thread.run(quickTask(1000, answers));
        QTRY_VERIFY(!thread.busy());
        QCOMPARE(answers, QList{1000});
    }

    void destructionStopsTheTask()
    {
        std::atomic<bool> begun = false;
        QList<int> answers;
        {
            TaskThread thread;
            thread.run(endlessTask(begun, answers));
            QTRY_VERIFY(begun);
        }
        QCoreApplication::processEvents();
        QVERIFY(answers.isEmpty());
    }
};

GRIDFIRE_SUITE(TaskThreadTest)

} // namespace gridfire::control

#include "task_thread_test.moc"
