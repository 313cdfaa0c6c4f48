#include "control/task_thread.h"

namespace gridfire::control {

TaskThread::TaskThread(QObject* parent) : QObject(parent), worker_(requests_, replies_)
{
    thread_.setObjectName("TaskWorker");
    worker_.moveToThread(&thread_);
    connect(this, &TaskThread::requested, &worker_, &TaskWorker::answerRequest, Qt::QueuedConnection);
    connect(&worker_, &TaskWorker::replied, this, &TaskThread::takeReply, Qt::QueuedConnection);
}

// quit() alone would wait for a busy search to finish.
TaskThread::~TaskThread()
{
    cancel();
    thread_.quit();
    thread_.wait();
}

void TaskThread::run(Task task)
{
    cancel();
    stop_ = {};
    done_ = std::move(task.done);
    requests_.put({current_, stop_.get_token(), std::move(task.work)});
    thread_.start();
    emit requested();
}

void TaskThread::cancel()
{
    stop_.request_stop();
    current_ = RequestId{static_cast<std::uint64_t>(current_) + 1};
    done_ = nullptr;
}

void TaskThread::takeReply()
{
    if (auto reply = replies_.take(); reply && reply->id == current_)
        std::exchange(done_, nullptr)(std::move(reply->answer));
}

void runOnce(QObject& owner, Task task)
{
    auto* thread = new TaskThread(&owner);
    thread->run({std::move(task.work), [thread, done = std::move(task.done)](std::any answer) {
                     thread->deleteLater();
                     done(std::move(answer));
                 }});
}

} // namespace gridfire::control
