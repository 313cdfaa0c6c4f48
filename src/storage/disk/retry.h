#pragma once

#include <QThread>

#include <chrono>

namespace gridfire::storage {

/// On Windows a file cannot be renamed or replaced while a virus scanner or an indexer has it open, which
/// they do for a moment after each write. Elsewhere a rename that failed would fail again.
#ifdef Q_OS_WIN
inline constexpr int kRenameTries = 8;
#else
inline constexpr int kRenameTries = 1;
#endif

/// Calls `attempt` until it returns true, at most `tries` times. The pauses double, from 10 ms.
template <class Attempt>
void retryWhileHeld(Attempt attempt, int tries = kRenameTries)
{
    for (std::chrono::milliseconds pause(10); !attempt() && --tries > 0; pause *= 2)
        QThread::msleep(pause.count());
}

} // namespace gridfire::storage
