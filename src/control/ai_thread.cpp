#include "control/ai_thread.h"

#include <utility>

namespace gridfire::control {

AiThread::AiThread()
{
    thread_.setObjectName("AI");
    worker_.moveToThread(&thread_);
    connect(this, &AiThread::asked, &worker_, [this] { answer(); });
    connect(this, &AiThread::answered, this, &AiThread::takeAnswer, Qt::QueuedConnection);
}

// quit() alone would wait for a busy search to finish.
AiThread::~AiThread()
{
    cancel();
    thread_.quit();
    thread_.wait();
    const std::scoped_lock lock(mutex_); // Shows ThreadSanitizer that the worker is done.
}

void AiThread::run(Search search)
{
    cancel();
    {
        const std::scoped_lock lock(mutex_);
        stop_ = {};
        search_ = std::move(search);
    }
    busy_ = true;
    thread_.start();
    emit asked();
}

void AiThread::cancel()
{
    const std::scoped_lock lock(mutex_);
    stop_.request_stop();
    search_ = nullptr;
    answer_ = nullptr;
    busy_ = false;
}

void AiThread::answer()
{
    std::unique_lock lock(mutex_);
    const Search search = std::exchange(search_, nullptr);
    const std::stop_token stop = stop_.get_token();
    if (!search)
        return;
    lock.unlock();
    std::function<void()> found = search(stop);
    lock.lock();
    if (stop.stop_requested())
        return;
    answer_ = std::move(found);
    emit answered();
}

void AiThread::takeAnswer()
{
    std::unique_lock lock(mutex_);
    const std::function<void()> play = std::exchange(answer_, nullptr);
    lock.unlock();
    if (!play)
        return;
    busy_ = false;
    play();
}

} // namespace gridfire::control
