#pragma once

#include <QTimer>

#include <chrono>
#include <deque>
#include <functional>

namespace gridfire::ui::kit {

/// Shows what has already happened in a game, one step after another. The game never waits for it.
class PlaybackQueue : public QObject {
    Q_OBJECT

public:
    enum class Pauses { Kept, Skipped };
    /// Shows something, and returns how long the next step should wait.
    using Step = std::function<std::chrono::milliseconds(Pauses)>;

    PlaybackQueue();

    /// The step waits for play() or skip().
    void add(Step step) { steps_.push_back(std::move(step)); }
    /// Takes steps up to the next pause, unless a pause is running, and goes on by itself after it.
    void play();
    /// Takes all the steps at once.
    void skip();
    bool busy() const { return !steps_.empty(); }

signals:
    /// Some steps have been taken, and now comes a pause or the end.
    void advanced();

private:
    void advance(Pauses pauses);

    std::deque<Step> steps_;
    QTimer pause_;
};

} // namespace gridfire::ui::kit
