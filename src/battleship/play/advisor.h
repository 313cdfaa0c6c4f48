#pragma once

#include "battleship/ai/hint.h"
#include "battleship/ai/odds.h"
#include "control/background_job.h"

#include <memory>

namespace gridfire::control {

struct Advice {
    std::optional<battleship::Odds> odds;
    std::vector<battleship::Hint> hints; ///< The likeliest first.
};

/// Works out odds and hints from the person's own hit map, on a worker of its own, so that it never holds up
/// the opponent.
class Advisor : public QObject {
    Q_OBJECT

public:
    explicit Advisor(std::shared_ptr<battleship::OddsCache> cache) : cache_(std::move(cache)) {}

    /// Asks for the odds and that many hints, in place of any question not yet answered.
    void ask(const battleship::HitMap& map, int hintCount);
    void cancel() { job_.cancel(); }

signals:
    void answered(const gridfire::control::Advice& advice);

private:
    std::shared_ptr<battleship::OddsCache> cache_;
    BackgroundJob job_;
};

} // namespace gridfire::control
