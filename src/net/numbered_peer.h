#pragma once

#include "net/message_log.h"
#include "net/peer.h"

namespace gridfire::net {

/// Another Gridfire, over any channel that carries lines, however many it loses or repeats. A subclass is
/// that channel: it sends what log() allows, and hands in the receipts and lines that arrive.
class NumberedPeer : public Peer {
public:
    storage::Protocol protocol() const override { return storage::Protocol::Gridfire; }
    Abilities abilities() const override;
    bool canPlay(const Offer& offer) const override { return knowsAllOf(other_, offer); }

    void send(const Message& message) override { log_.send(message); }
    Message take() override;

    std::optional<storage::SavedLink> savedLink() const override;
    void saved() override;
    bool delivered() const override { return log_.toSave().unacknowledged.isEmpty(); }

protected:
    NumberedPeer(storage::SavedLink saved, Seat own);

    static bool knowsAllOf(const Introduction& side, const Offer& offer);
    /// False if a game that both sides have is at different revisions.
    static bool sharesRules(const Introduction& one, const Introduction& other);

    /// Its messages are those of the launch; log() has them since.
    storage::SavedLink& link() { return link_; }
    const storage::SavedLink& link() const { return link_; }
    const MessageLog& log() const { return log_; }

    /// More may be sent, or acknowledged.
    virtual void sendSaved() = 0;
    void know(const Introduction& other) { other_ = other; }
    /// What has arrived and was not taken is expected again.
    void forgetQueued();
    MessageLog::Meeting meet(const Hello& hello);
    bool acknowledge(int got);
    MessageLog::Arrival arrive(const Numbered& numbered, const QByteArray& line);

private:
    storage::SavedLink link_;
    MessageLog log_;
    Introduction other_;
};

} // namespace gridfire::net
