#pragma once

#include "net/peer.h"

namespace gridfire::net {

/// Counts the line, and takes it into the digest.
void addLine(storage::MessageTally& tally, const QByteArray& line);

/// Another Gridfire, over any channel that carries lines, however many it loses or repeats. It numbers this
/// side's messages, keeps them until they are acknowledged, and lets the other side's through once and in
/// order. A subclass is the channel: it sends what linesAfter() allows, and hands in whatever arrives.
class NumberedPeer : public Peer {
public:
    storage::Protocol protocol() const override { return storage::Protocol::Gridfire; }
    Abilities abilities() const override;
    bool canPlay(const Offer& offer) const override { return knowsAllOf(other_, offer); }
    void introduce(const storage::Remote& own) override { own_.who = own; }

    void send(const Message& message) override;
    Message take() override;

    std::optional<storage::SavedLink> savedLink() const override { return link_; }
    void saved() override;
    bool delivered() const override { return link_.messages.unacknowledged.isEmpty(); }

protected:
    enum class Meeting {
        InStep,
        OutOfStep, ///< One save is older, and the other side cannot recover from that.
        MeetAgain, ///< One save is older, and the numbering starts again on one side or the other.
    };

    NumberedPeer(storage::SavedLink saved, Seat seat, Introduction own);

    Seat ownSeat() const { return seat_; }
    const Introduction& introduction() const { return own_; }
    storage::SavedLink& link() { return link_; }
    const storage::SavedLink& link() const { return link_; }

    void know(const Introduction& other) { other_ = other; }
    static bool knowsAllOf(const Introduction& side, const Offer& offer);
    /// False if a game that both sides have is at different revisions.
    bool sharesRules(const Introduction& other) const;
    Receipt receipt() const { return {savedReceived_, link_.messages.received, link_.messages.restart}; }
    /// Compares the other side's receipt with what was sent.
    Meeting meet(const Hello& hello);

    /// More may be sent, or acknowledged.
    virtual void sendSaved() = 0;
    int savedSent() const { return savedSent_; }
    /// The lines that follow the first `count` and may go out, because they are saved.
    QByteArrayList linesAfter(int count) const;
    /// Whether that many lines were sent, and their digest starts with those bytes.
    bool wasSent(const storage::MessageTally& seen) const;
    /// False, with nothing changed, if the count has gone back or is more than was sent.
    bool acknowledge(int got);

    int expected() const { return link_.messages.received.count + static_cast<int>(queued_.size()) + 1; }
    /// Delivers the next line, and passes over a repeat. False if it leaves a gap.
    bool arrive(const Numbered& numbered, const QByteArray& line);
    /// What has arrived and was not taken is expected again.
    void forgetQueued();

private:
    int sent() const;
    Meeting restart(const storage::Restart& restart);

    storage::SavedLink link_;
    Seat seat_;
    Introduction own_;
    Introduction other_;
    QByteArrayList queued_; ///< The lines of the messages that have yet to be taken.
    int savedSent_ = sent();
    int savedReceived_ = link_.messages.received.count;
};

} // namespace gridfire::net
