#include "net/numbered_peer.h"

namespace gridfire::net {

NumberedPeer::NumberedPeer(storage::SavedLink saved, Seat own)
    : link_(std::move(saved)), log_(link_.messages, own)
{
}

Abilities NumberedPeer::abilities() const
{
    return {
        .resume = true, .prove = true, .rematch = true, .propose = other_.features.contains(kProposeFeature)};
}

bool NumberedPeer::knowsAllOf(const Introduction& side, const Offer& offer)
{
    const auto listed = [&side](const QString& feature) { return side.features.contains(feature); };
    return side.revisions.contains(storage::toQString(offer.kind->name())) &&
           std::ranges::all_of(offer.features, listed);
}

bool NumberedPeer::sharesRules(const Introduction& one, const Introduction& other)
{
    return std::ranges::all_of(one.revisions.keys(), [&](const QString& game) {
        return !other.revisions.contains(game) || other.revisions[game] == one.revisions[game];
    });
}

void NumberedPeer::forgetQueued()
{
    forgetUntaken();
    log_.forgetQueued();
}

Message NumberedPeer::take()
{
    log_.take();
    return Peer::take();
}

std::optional<storage::SavedLink> NumberedPeer::savedLink() const
{
    storage::SavedLink whole = link_;
    whole.messages = log_.toSave();
    return whole;
}

void NumberedPeer::saved()
{
    log_.saved();
    sendSaved();
}

MessageLog::Meeting NumberedPeer::meet(const Hello& hello)
{
    know(hello.from);
    forgetQueued();
    const auto meeting = log_.meet(hello.receipt, other_.features.contains(kRecoverFeature));
    if (meeting == MessageLog::Meeting::Restarted)
        emit restarted();
    return meeting;
}

bool NumberedPeer::acknowledge(int got)
{
    if (!log_.acknowledge(got))
        return false;
    if (delivered())
        emit progressed();
    return true;
}

MessageLog::Arrival NumberedPeer::arrive(const Numbered& numbered, const QByteArray& line)
{
    const auto arrival = log_.receive(numbered.number, line);
    if (arrival == MessageLog::Arrival::Next)
        deliver(numbered.message);
    return arrival;
}

} // namespace gridfire::net
