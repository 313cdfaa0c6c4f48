#pragma once

#include "control/ai_thread.h"

namespace gridfire::control {

/// Work for QtConcurrent that can be stopped. Destroying the job waits until its work has noticed the stop.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~BackgroundJob() override { cancel(); }

    /// Calls `work(stop)` on another thread and then `done(answer)` on this one, in place of any earlier
    /// work. `work` owns copies of all that it reads.
    void run(auto work, auto done) { start(makeSearch(std::move(work), std::move(done))); }

    /// Returns at once. `done` will not be called, even if the answer is already on its way.
    void cancel();
    bool busy() const { return stop_.stop_possible(); }

private:
    void start(Search search);

    std::stop_source stop_{std::nostopstate};
};

/// Runs a job that ends with its work, or with `owner`.
void runInBackground(QObject& owner, auto work, auto done)
{
    auto* job = new BackgroundJob(&owner);
    job->run(std::move(work), [job, done = std::move(done)](auto answer) {
        job->deleteLater();
        done(std::move(answer));
    });
}

} // namespace gridfire::control
