#pragma once

#include "net/frame.h"

namespace gridfire::net {

/// Counts the line, and takes it into the digest.
void addLine(storage::MessageTally& tally, const QByteArray& line);

/// Numbers one side's messages, keeps them until they are acknowledged, and lets the other side's through
/// once and in order. It knows no socket, disk or clock, so any channel that carries lines can use it.
class MessageLog {
public:
    enum class Arrival { Next, Repeat, Gap };
    enum class Meeting {
        InStep,
        OutOfStep, ///< One save is older, and the other side cannot recover from that.
        Restarted, ///< One save is older, and the numbering has started again. Meet anew.
        Behind,    ///< The other side has yet to start again. Meet anew.
    };

    MessageLog(storage::SavedMessages saved, Seat own);

    /// What has to be saved, after each call that is not const.
    const storage::SavedMessages& toSave() const { return messages_; }
    /// toSave() is on disk as it stands.
    void saved();

    void send(const Message& message);
    /// The lines that follow the first `count` and may go out, because they are saved.
    QList<QByteArray> linesAfter(int count) const;
    int savedSent() const { return savedSent_; }
    /// False, with nothing changed, if the count has gone back or is more than was sent.
    bool acknowledge(int got);

    /// Queues the line if it is the next.
    Arrival receive(int number, const QByteArray& line);
    int expected() const;
    /// The oldest queued line has been acted on.
    void take();
    void forgetQueued() { queued_.clear(); }

    Receipt receipt() const { return {savedReceived_, messages_.received, messages_.restart}; }
    /// Compares the other side's receipt with what was sent. The queue must be empty.
    Meeting meet(const Receipt& theirs, bool canRecover);
    /// Whether that many lines were sent, and their digest starts with those bytes.
    bool matches(const storage::MessageTally& seen) const;

private:
    Meeting restart(const storage::Restart& restart);

    storage::SavedMessages messages_;
    Seat own_;
    QList<QByteArray> queued_;
    int savedSent_ = 0;
    int savedReceived_ = 0;
};

} // namespace gridfire::net
