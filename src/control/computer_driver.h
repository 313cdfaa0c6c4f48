#pragma once

#include "control/ai_thread.h"

#include <QElapsedTimer>
#include <QTimer>

#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <typeindex>

namespace gridfire::control {

/// Work that outlasts one game, and that a computer player, a page and a replay can spare each other. It
/// holds one object of each type that a game has asked for.
class Caches {
public:
    template <class Cache>
    std::shared_ptr<Cache> get()
    {
        std::shared_ptr<void>& cache = caches_[typeid(Cache)];
        if (!cache)
            cache = std::make_shared<Cache>();
        return std::static_pointer_cast<Cache>(cache);
    }

private:
    std::map<std::type_index, std::shared_ptr<void>> caches_;
};

/// When the computer may move.
struct Pace {
    std::chrono::milliseconds beat{}; ///< The least time that a move stays on show before the next.
    std::function<bool()> saving;     ///< Waiting for the disk keeps a crash from costing more than one move.
};

/// What the controller lends a computer player.
struct ComputerContext {
    const Pace& pace;
    Caches& caches;
    std::optional<QString> learnFrom; ///< The data folder, if it may study the person's finished games.
};

/// Works out each move on a thread of its own, and plays it at a pace that a person can follow.
class ComputerDriver : public QObject {
public:
    /// The match awaits the seat. Called again after anything that the driver may have been waiting for.
    void ask();
    /// The match does not await the seat, or is being left.
    void rest();
    bool thinking() const { return thread_.busy(); }

    /// Chooses from a copy of what the seat knows, then plays that through the seat's view.
    virtual Search nextMove() = 0;

protected:
    /// `pace` must outlive the driver, and may change meanwhile.
    explicit ComputerDriver(const Pace& pace);

    /// How many beats the move before should stay on show.
    virtual double beatsToWait() const = 0;

private:
    const Pace& pace_;
    AiThread thread_;
    QElapsedTimer sinceAsked_;
    QTimer alarm_;
    std::function<void()> readyMove_; ///< Worked out, and waiting for its time.
};

} // namespace gridfire::control
