#pragma once

#include <mutex>
#include <optional>
#include <utility>

namespace gridfire::control {

/// Holds the latest letter from one thread to another; a new one replaces one not yet taken.
///
/// A queued signal rings the bell, but does not carry the letter: ThreadSanitizer cannot see the locks inside
/// Qt, and would report everything passed that way as a race.
template <class Letter>
class Mailbox {
public:
    void put(Letter letter)
    {
        const std::scoped_lock lock(mutex_);
        letter_ = std::move(letter);
    }

    std::optional<Letter> take()
    {
        const std::scoped_lock lock(mutex_);
        return std::exchange(letter_, std::nullopt);
    }

private:
    std::mutex mutex_;
    std::optional<Letter> letter_;
};

} // namespace gridfire::control
