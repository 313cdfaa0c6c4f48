#pragma once

#include "control/task_worker.h"

#include <QThread>

namespace gridfire::control {

/// Runs one task at a time on a thread of its own, which starts with the first task.
class TaskThread : public QObject {
    Q_OBJECT

public:
    explicit TaskThread(QObject* parent = nullptr);
    ~TaskThread() override;

    /// Cancels the task before it. `task.done` runs later, on the caller's thread.
    void run(Task task);
    /// Returns at once. The task's `done` will not run, even if its answer is already on the way.
    void cancel();
    bool busy() const { return done_ != nullptr; }

signals:
    void requested();

private:
    void takeReply();

    Mailbox<TaskWorker::Request> requests_;
    Mailbox<TaskWorker::Reply> replies_;
    QThread thread_;
    TaskWorker worker_;

    RequestId current_{};
    std::stop_source stop_;
    Task::Done done_;
};

/// Runs the task on a thread that ends with it. `task.done` runs later, unless `owner` is gone by then.
void runOnce(QObject& owner, Task task);

} // namespace gridfire::control
