#pragma once

#include <QDateTime>

#include <utility>

namespace gridfire::storage {

/// Ranks times from old to recent. One in the future came from a wrong clock, and ranks below all the others,
/// since it would otherwise stay "the latest" for years.
class Recency {
public:
    std::pair<bool, qint64> operator()(const QDateTime& time) const
    {
        const qint64 milliseconds = time.toMSecsSinceEpoch();
        return {milliseconds <= horizon_, milliseconds};
    }

    bool inFuture(const QDateTime& time) const { return time.toMSecsSinceEpoch() > horizon_; }

private:
    /// Two clocks that are both "right" may differ by this much.
    static constexpr qint64 kSlackMs = 5 * 60 * 1000;

    qint64 horizon_ = QDateTime::currentMSecsSinceEpoch() + kSlackMs;
};

} // namespace gridfire::storage
