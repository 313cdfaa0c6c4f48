#pragma once

#include "net/letters/letter.h"
#include "net/numbered_peer.h"
#include "net/relays/mailbox.h"

#include <QPointer>

namespace gridfire::net {

/// Which side of that link's game wrote any of the letters, if they are of that game. The other side's count
/// first, since a message may quote one's own.
std::optional<Seat> writerOf(const Words& letters, const storage::SavedLink& link, Seat own);

/// Carries numbered messages in sealed letters, which travel through relays or are pasted, in any mixture.
/// Each letter holds all that the other side has yet to acknowledge, as far as it fits, so only the newest
/// matters.
class LetterPeer : public NumberedPeer {
public:
    /// With null `relays`, here and below, letters can only be pasted.
    static std::unique_ptr<LetterPeer> host(const Offer& offer, Introduction own, const QStringList& urls,
                                            Relays* relays);
    static std::unique_ptr<LetterPeer> join(const LetterInvitation& invitation, Introduction own,
                                            Relays* relays);
    LetterPeer(storage::SavedLink saved, Seat seat, Introduction own, Relays* relays);

    /// A host's is, until a guest has answered.
    bool friendUnknown() const { return letters().friendKeys.isEmpty(); }
    /// Takes in whatever is new in pasted letters. If nothing is, it says why, and nothing has changed.
    std::optional<Failure> receive(const Words& letters);

    /// The newest letter that is saved. Empty until the other side is known.
    const QString& letter() const { return released_; }
    /// Whether letter() holds anything that the other side may still need.
    bool due() const;
    /// Whether it holds anything that has been neither copied nor left at a relay.
    bool unsent() const { return letters().unsent && (due() || friendUnknown()); }
    /// The player has copied it, or the invitation.
    void markSent();

    /// Those that the invitation names.
    const QStringList& relayUrls() const { return letters().relays; }
    /// One for each of them that the player has agreed to.
    const std::vector<std::unique_ptr<Mailbox>>& mailboxes() const { return mailboxes_; }
    /// Whether letters are expected to get there by themselves.
    bool relayed() const { return !mailboxes_.empty() && !letters().friendPastes; }
    bool leftAtRelay() const;
    /// Whether something will reach the other side only if the player copies it.
    bool needsCopying() const { return unsent() && (friendUnknown() || !relayed() || relayTrouble()); }
    /// Why the game does not go on through any relay, once each has been tried.
    std::optional<Failure> relayTrouble() const;

    QString invitation() const override { return letters().invitation; }
    void accept() override;
    void close() override { setState(LinkState::Closed); }
    void send(const Message& message) override;
    Message take() override;
    void refuse(const Failure& why) override;

protected:
    void sendSaved() override;

private:
    storage::SavedLetters& letters() { return *link().letters; }
    const storage::SavedLetters& letters() const { return *link().letters; }
    PublicKeys friendKeys() const { return PublicKeys::from(letters().friendKeys); }

    std::optional<Failure> receiveAll(const Words& letters);
    std::optional<Failure> receiveOne(const QByteArray& sealed);
    Cause whyUnopened(Sender sender) const;
    std::optional<Failure> read(const Letter& letter, const PublicKeys& from);
    std::optional<QByteArray> unreadPart(const Letter& letter) const;
    bool contradicts(const Letter& letter, const QByteArray& unread) const;
    QByteArray partialLine() const;
    std::optional<Failure> faultInLines(const QByteArray& text) const;
    void queueLines(const QByteArray& text);
    void seatFriend();
    void rewrite();

    void openMailboxes();
    void noteRelays();
    void setFriendPastes(bool pastes);
    void receiveFromRelay(const QString& content);

    LetterKeys keys_;
    std::optional<Offer> offer_; ///< Until the invitation is written, or accepted.
    QString released_;
    QString posted_;                    ///< The newest letter that was worth an event at the relays.
    std::optional<Failure> unreadable_; ///< Why the friend's letter at a relay cannot be taken.
    QPointer<Relays> relays_;
    std::vector<std::unique_ptr<Mailbox>> mailboxes_;
};

} // namespace gridfire::net
