#include "control/background_job.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QtConcurrentRun>

namespace gridfire::control {
namespace {

// Each run has a pool to itself, so that a short job never queues behind a long one on a machine with few
// cores. ThreadSanitizer can also follow work into a new thread and out through result(), but not into a
// thread that is used again.
struct PooledRun : QFutureWatcher<std::function<void()>> {
    using QFutureWatcher::QFutureWatcher;
    ~PooledRun() override { result(); }

    QThreadPool pool;
};

} // namespace

void BackgroundJob::start(Search search)
{
    cancel();
    stop_ = {};
    auto* watcher = new PooledRun(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, stop = stop_.get_token()] {
        watcher->deleteLater();
        if (stop.stop_requested())
            return;
        cancel();
        watcher->result()();
    });
    watcher->setFuture(QtConcurrent::run(&watcher->pool, std::move(search), stop_.get_token()));
}

void BackgroundJob::cancel()
{
    stop_.request_stop();
    stop_ = std::stop_source(std::nostopstate);
}

} // namespace gridfire::control
