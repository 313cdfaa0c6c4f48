#pragma once

#include <QThread>

#include <functional>
#include <mutex>
#include <stop_token>

namespace gridfire::control {

/// Runs on another thread, and returns what is then to be done on the caller's.
using Search = std::function<std::function<void()>(const std::stop_token&)>;

/// Pairs `choose(stop)`, which owns copies of all that it reads, with a `play(choice)`.
Search makeSearch(auto choose, auto play)
{
    return [choose = std::move(choose), play = std::move(play)](const std::stop_token& stop) {
        return std::function<void()>([play, choice = choose(stop)]() mutable { play(std::move(choice)); });
    };
}

/// Runs one search at a time on a thread of its own, which starts with the first search.
class AiThread : public QObject {
    Q_OBJECT

public:
    AiThread();
    /// Waits until a running search has noticed the stop.
    ~AiThread() override;

    /// Cancels the search before it.
    void run(Search search);
    /// Returns at once. The search's answer is dropped, even if it is already on its way.
    void cancel();
    bool busy() const { return busy_; }

signals:
    void asked();
    void answered();

private:
    void answer();
    void takeAnswer();

    // The signals carry nothing, because ThreadSanitizer cannot see the locks around Qt's own queue.
    std::mutex mutex_;
    Search search_;
    std::function<void()> answer_;
    std::stop_source stop_;

    bool busy_ = false;
    QThread thread_;
    QObject worker_;
};

} // namespace gridfire::control
