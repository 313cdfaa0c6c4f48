#pragma once

#include "battleship/ai/review.h"
#include "control/background_job.h"

#include <QProgressBar>
#include <QTimer>

#include <atomic>

namespace gridfire::ui::replay {

/// Runs a long job on a thread of its own, and is on show for as long as that takes.
class WorkBar : public QProgressBar {
public:
    explicit WorkBar(const QString& name);

    /// Calls `work(progress, stop)` over there, then `done(what it returned)` here.
    void run(auto work, auto done)
    {
        job_.run([work, progress = begin()](const std::stop_token& stop) { return work(progress, stop); },
                 [this, done](const auto& answer) {
                     poll_.stop();
                     hide();
                     done(answer);
                 });
    }

private:
    battleship::Progress begin();

    std::shared_ptr<std::atomic<int>> percent_ = std::make_shared<std::atomic<int>>();
    QTimer poll_;
    control::BackgroundJob job_;
};

} // namespace gridfire::ui::replay
