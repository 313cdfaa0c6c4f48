#pragma once

#include <QDeadlineTimer>
#include <QTimer>

#include <chrono>

namespace gridfire::net {

inline constexpr int kSecretBytes = 32; ///< Of a key, of a number, and of a digest.
inline constexpr int kMaxLineBytes = 16 * 1024;
inline constexpr int kMaxLinesPerSecond = 1000;
inline constexpr int kMaxChatLength = 500;
inline constexpr int kMaxMovesPerMessage = 200;
/// Messages that may pile up while no game is there to take them.
inline constexpr int kMaxUntaken = 1000;
/// Connections that have not shown a key yet, and those that have the code but not the seat.
inline constexpr int kMaxHandshakes = 32;
inline constexpr int kMaxVisitors = 8;

inline constexpr int kMaxLetterLength = 1800;
inline constexpr int kMaxUnpackedBytes = 32 * 1024; ///< Of a letter or its invitation.
inline constexpr int kMaxPastedLength = 1024 * 1024;
inline constexpr int kMaxRelays = 8;

/// Tests shorten these.
struct Timing {
    using Span = std::chrono::milliseconds;

    Span handshake{10'000};    ///< From connecting to the greeting.
    Span ping{5'000};          ///< Three in a row with nothing heard mean a dead link.
    Span firstRedial{100};     ///< It doubles, up to `ping`.
    Span saveAgain{1'000};     ///< After a save has failed.
    Span askRelayAgain{1'000}; ///< The first wait before anything is tried again at a relay. It doubles.
    /// From the end of a game, for the other side to show its fleet and to take this one's.
    Span reveal{30'000};
};

/// A timer that waits twice as long each time, up to a limit, until it is reset.
class Backoff : public QTimer {
public:
    Backoff(Timing::Span first, Timing::Span longest) : first_(first), longest_(longest), next_(first)
    {
        setSingleShot(true);
    }

    void wait() { start(std::exchange(next_, std::min(2 * next_, longest_))); }
    void reset() { next_ = first_; }

private:
    Timing::Span first_;
    Timing::Span longest_;
    Timing::Span next_;
};

/// Counts lines within a second.
class Meter {
public:
    bool admits(int most)
    {
        if (second_.hasExpired()) {
            second_.setRemainingTime(std::chrono::seconds(1));
            lines_ = 0;
        }
        return ++lines_ <= most;
    }

private:
    QDeadlineTimer second_;
    int lines_ = 0;
};

} // namespace gridfire::net
