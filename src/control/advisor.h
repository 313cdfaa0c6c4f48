#pragma once

#include "battleship/ai/odds.h"
#include "control/task_thread.h"

#include <memory>

namespace gridfire::control {

struct Advice {
    std::optional<battleship::Odds> odds;
    std::optional<Cell> hint; ///< Where the admiral would fire.
};

/// Works out odds and hints from the person's own hit map, on a worker of its own, so that it never holds up
/// the opponent.
class Advisor : public QObject {
    Q_OBJECT

public:
    enum class Question { Odds, OddsAndHint };

    explicit Advisor(std::shared_ptr<battleship::OddsCache> cache) : cache_(std::move(cache)) {}

    /// Replaces any question not yet answered.
    void ask(Question question, const battleship::HitMap& map);
    void cancel() { thread_.cancel(); }

signals:
    void answered(const gridfire::control::Advice& advice);

private:
    std::shared_ptr<battleship::OddsCache> cache_;
    TaskThread thread_;
};

} // namespace gridfire::control
