#include "control/ai_thread.h"

namespace gridfire::control {

AiThread::AiThread(QObject* parent) : QObject(parent), worker_(requests_, replies_)
{
    thread_.setObjectName("AiWorker");
    worker_.moveToThread(&thread_);
    connect(this, &AiThread::requested, &worker_, &AiWorker::answerRequest, Qt::QueuedConnection);
    connect(&worker_, &AiWorker::replied, this, &AiThread::takeReply, Qt::QueuedConnection);
}

// quit() alone would wait for a busy search to finish.
AiThread::~AiThread()
{
    cancel();
    thread_.quit();
    thread_.wait();
}

void AiThread::run(Task task)
{
    cancel();
    stop_ = {};
    done_ = std::move(task.done);
    requests_.put({current_, stop_.get_token(), std::move(task.work)});
    thread_.start();
    emit requested();
}

void AiThread::cancel()
{
    stop_.request_stop();
    current_ = RequestId{static_cast<std::uint64_t>(current_) + 1};
    done_ = nullptr;
}

void AiThread::takeReply()
{
    if (auto reply = replies_.take(); reply && reply->id == current_)
        std::exchange(done_, nullptr)(std::move(reply->answer));
}

} // namespace gridfire::control
