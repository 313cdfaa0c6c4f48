#pragma once

#include "net/relays/relays.h"

namespace gridfire::net {

/// One game at one relay. It sees to it that the relay holds this side's newest letter, and hands in the
/// other side's.
class Mailbox : public QObject {
    Q_OBJECT

public:
    Mailbox(std::shared_ptr<Relay> relay, QByteArray signingKey, QString tag);

    /// While it is empty, anyone's letter under the tag arrives.
    void expect(const QByteArray& author);
    /// Takes the place of any earlier one, sent or not.
    void post(const QString& letter);

    bool holdsLetter() const { return held_; }
    /// Being told to slow down is none.
    std::optional<Failure> trouble() const { return relay_->trouble() ? relay_->trouble() : refusal_; }

signals:
    void arrived(const QString& letter);
    /// holdsLetter() or trouble() may be different.
    void changed();

private:
    void addInterest(Interest& interest);
    void read(const Event& event);
    void checkListing();
    void publish();
    void learn(const Verdict& verdict);

    std::shared_ptr<Relay> relay_;
    QByteArray signingKey_;
    QByteArray own_;
    QByteArray friend_;
    QString tag_;

    enum class Listing { NotAsked, Asked, Done };
    Listing listing_ = Listing::NotAsked; ///< On this connection. Until it is done, storedAt_ is not known.
    qint64 storedAt_ = 0;                 ///< A new event must be later than this.
    QString letter_;
    bool held_ = false;
    bool confirmed_ = false; ///< The relay has shown or accepted the letter since it was last asked.
    std::optional<Event> awaited_;
    std::optional<Failure> refusal_;
    Backoff retry_;
};

} // namespace gridfire::net
