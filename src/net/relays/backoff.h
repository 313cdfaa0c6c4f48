#pragma once

#include "net/limits.h"

#include <QTimer>

#include <algorithm>

namespace gridfire::net {

/// A timer that waits twice as long each time, up to a limit, until it is reset.
class Backoff : public QTimer {
public:
    Backoff(Timing::Span first, int mostTimesThat)
        : first_(first), longest_(first * mostTimesThat), next_(first)
    {
        setSingleShot(true);
    }

    void wait()
    {
        start(next_);
        next_ = std::min(2 * next_, longest_);
    }
    void reset() { next_ = first_; }

private:
    Timing::Span first_;
    Timing::Span longest_;
    Timing::Span next_;
};

} // namespace gridfire::net
