#include "net/numbered_peer.h"

#include <QCryptographicHash>

namespace gridfire::net {

void addLine(storage::MessageTally& tally, const QByteArray& line)
{
    if (tally.count++ == 0 || !tally.digest.isEmpty())
        tally.digest = QCryptographicHash::hash(tally.digest + line, QCryptographicHash::Sha256);
}

NumberedPeer::NumberedPeer(storage::SavedLink saved, Seat seat, Introduction own)
    : link_(std::move(saved)), seat_(seat), own_(std::move(own))
{
}

Abilities NumberedPeer::abilities() const
{
    return {.resume = true,
            .prove = true,
            .rematch = true,
            .propose = other_.features.contains(kProposeFeature),
            .byLetter = link_.letters.has_value()};
}

bool NumberedPeer::knowsAllOf(const Introduction& side, const Offer& offer)
{
    const auto listed = [&side](const QString& feature) { return side.features.contains(feature); };
    return side.revisions.contains(storage::toQString(offer.kind->name())) &&
           std::ranges::all_of(offer.features, listed);
}

bool NumberedPeer::sharesRules(const Introduction& other) const
{
    return std::ranges::all_of(own_.revisions.keys(), [&](const QString& game) {
        return !other.revisions.contains(game) || other.revisions[game] == own_.revisions[game];
    });
}

NumberedPeer::Meeting NumberedPeer::meet(const Hello& hello)
{
    know(hello.from);
    forgetQueued();
    const Receipt& theirs = hello.receipt;
    const int restarts = link_.messages.restart.count;
    if (!other_.features.contains(kRecoverFeature))
        return restarts == 0 && acknowledge(theirs.got) ? Meeting::InStep : Meeting::OutOfStep;
    if (theirs.restart.count > restarts)
        return restart(theirs.restart);
    if (theirs.restart.count < restarts) {
        const bool theyKnew = link_.messages.received.count > 0 || link_.messages.acknowledged.count > 0;
        return theyKnew ? restart({restarts + 1, opponentOf(seat_)}) : Meeting::MeetAgain;
    }
    if (!wasSent(theirs.seen))
        return restart({restarts + 1, seat_});
    return acknowledge(theirs.got) ? Meeting::InStep : restart({restarts + 1, opponentOf(seat_)});
}

NumberedPeer::Meeting NumberedPeer::restart(const storage::Restart& restart)
{
    link_.messages = {.restart = restart};
    savedSent_ = savedReceived_ = 0;
    emit restarted();
    return Meeting::MeetAgain;
}

int NumberedPeer::sent() const
{
    return link_.messages.acknowledged.count + static_cast<int>(link_.messages.unacknowledged.size());
}

void NumberedPeer::send(const Message& message)
{
    link_.messages.unacknowledged << encodeFrame(Numbered{sent() + 1, message});
}

void NumberedPeer::saved()
{
    savedSent_ = sent();
    savedReceived_ = link_.messages.received.count;
    sendSaved();
}

QByteArrayList NumberedPeer::linesAfter(int count) const
{
    const int acknowledged = link_.messages.acknowledged.count;
    const int first = std::clamp(count, acknowledged, savedSent_);
    return link_.messages.unacknowledged.mid(first - acknowledged, savedSent_ - first);
}

bool NumberedPeer::wasSent(const storage::MessageTally& seen) const
{
    if (seen.count > savedSent_)
        return false;
    storage::MessageTally tally = link_.messages.acknowledged;
    for (qsizetype index = 0; tally.count < seen.count; ++index)
        addLine(tally, link_.messages.unacknowledged[index]);
    return tally.count != seen.count || tally.digest.isEmpty() || tally.digest.startsWith(seen.digest);
}

bool NumberedPeer::acknowledge(int got)
{
    storage::SavedMessages& messages = link_.messages;
    if (got < messages.acknowledged.count || got > savedSent_)
        return false;
    while (messages.acknowledged.count < got)
        addLine(messages.acknowledged, messages.unacknowledged.takeFirst());
    if (delivered())
        emit progressed();
    return true;
}

bool NumberedPeer::arrive(const Numbered& numbered, const QByteArray& line)
{
    if (numbered.number != expected())
        return numbered.number < expected();
    queued_ << line;
    deliver(numbered.message);
    return true;
}

Message NumberedPeer::take()
{
    addLine(link_.messages.received, queued_.takeFirst());
    return Peer::take();
}

void NumberedPeer::forgetQueued()
{
    forgetUntaken();
    queued_.clear();
}

} // namespace gridfire::net
