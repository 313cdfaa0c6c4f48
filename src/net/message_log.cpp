#include "net/message_log.h"

#include <QCryptographicHash>

namespace gridfire::net {
namespace {

int countSent(const storage::SavedMessages& messages)
{
    return messages.acknowledged.count + static_cast<int>(messages.unacknowledged.size());
}

} // namespace

void addLine(storage::MessageTally& tally, const QByteArray& line)
{
    if (tally.count++ == 0 || !tally.digest.isEmpty())
        tally.digest = QCryptographicHash::hash(tally.digest + line, QCryptographicHash::Sha256);
}

MessageLog::MessageLog(storage::SavedMessages saved, Seat own) : messages_(std::move(saved)), own_(own)
{
    this->saved();
}

void MessageLog::saved()
{
    savedSent_ = countSent(messages_);
    savedReceived_ = messages_.received.count;
}

void MessageLog::send(const Message& message)
{
    messages_.unacknowledged << encodeFrame(Numbered{countSent(messages_) + 1, message});
}

QList<QByteArray> MessageLog::linesAfter(int count) const
{
    const int acknowledged = messages_.acknowledged.count;
    const int first = std::clamp(count, acknowledged, savedSent_);
    return messages_.unacknowledged.mid(first - acknowledged, savedSent_ - first);
}

bool MessageLog::acknowledge(int got)
{
    if (got < messages_.acknowledged.count || got > savedSent_)
        return false;
    while (messages_.acknowledged.count < got)
        addLine(messages_.acknowledged, messages_.unacknowledged.takeFirst());
    return true;
}

int MessageLog::expected() const
{
    return messages_.received.count + static_cast<int>(queued_.size()) + 1;
}

MessageLog::Arrival MessageLog::receive(int number, const QByteArray& line)
{
    if (number != expected())
        return number < expected() ? Arrival::Repeat : Arrival::Gap;
    queued_ << line;
    return Arrival::Next;
}

void MessageLog::take()
{
    addLine(messages_.received, queued_.takeFirst());
}

bool MessageLog::matches(const storage::MessageTally& seen) const
{
    if (seen.count > savedSent_)
        return false;
    storage::MessageTally sent = messages_.acknowledged;
    for (qsizetype index = 0; sent.count < seen.count; ++index)
        addLine(sent, messages_.unacknowledged[index]);
    return sent.count != seen.count || sent.digest.isEmpty() || sent.digest.startsWith(seen.digest);
}

MessageLog::Meeting MessageLog::meet(const Receipt& theirs, bool canRecover)
{
    const int restarts = messages_.restart.count;
    if (!canRecover)
        return restarts == 0 && acknowledge(theirs.got) ? Meeting::InStep : Meeting::OutOfStep;
    if (theirs.restart.count > restarts)
        return restart(theirs.restart);
    if (theirs.restart.count < restarts) {
        const bool theyKnew = messages_.received.count > 0 || messages_.acknowledged.count > 0;
        return theyKnew ? restart({restarts + 1, opponentOf(own_)}) : Meeting::Behind;
    }
    if (!matches(theirs.seen))
        return restart({restarts + 1, own_});
    return acknowledge(theirs.got) ? Meeting::InStep : restart({restarts + 1, opponentOf(own_)});
}

MessageLog::Meeting MessageLog::restart(const storage::Restart& restart)
{
    messages_ = {.restart = restart};
    saved();
    return Meeting::Restarted;
}

} // namespace gridfire::net
