#include "net/relays/mailbox.h"

#include <QDateTime>

namespace gridfire::net {

Mailbox::Mailbox(std::shared_ptr<Relay> relay, QByteArray signingKey, QString tag)
    : relay_(std::move(relay)), signingKey_(std::move(signingKey)), own_(authorOf(signingKey_)),
      tag_(std::move(tag)), retry_(relay_->timing().askRelayAgain, 16 * relay_->timing().askRelayAgain)
{
    retry_.callOnTimeout(this, &Mailbox::publish);
    connect(relay_.get(), &Relay::asking, this, &Mailbox::addInterest);
    connect(relay_.get(), &Relay::found, this, &Mailbox::read);
    connect(relay_.get(), &Relay::listed, this, &Mailbox::checkListing);
    connect(relay_.get(), &Relay::judged, this, &Mailbox::learn);
    connect(relay_.get(), &Relay::lost, this, [this] {
        listing_ = Listing::NotAsked;
        retry_.stop();
        emit changed();
    });
}

void Mailbox::expect(const QByteArray& author)
{
    friend_ = author;
    relay_->askSoon();
}

void Mailbox::post(const QString& letter)
{
    if (std::exchange(letter_, letter) == letter)
        return;
    held_ = confirmed_ = false;
    relay_->expectAnswer();
    publish();
}

// Whoever saw the invitation knows the tag, so it is asked for only until the friend is known.
void Mailbox::addInterest(Interest& interest)
{
    if (friend_.isEmpty())
        interest.tags << tag_;
    else
        interest.authors << friend_.toHex() << own_.toHex();
    listing_ = std::max(listing_, Listing::Asked);
    confirmed_ = false;
}

void Mailbox::read(const Event& event)
{
    const bool wanted = friend_.isEmpty() || event.author == friend_ || event.author == own_;
    if (event.tag != tag_ || !wanted || !event.isSigned())
        return;
    if (event.author != own_)
        return emit arrived(event.content);
    storedAt_ = std::max(storedAt_, event.createdAt);
    confirmed_ = confirmed_ || event.content == letter_;
}

void Mailbox::checkListing()
{
    if (listing_ == Listing::NotAsked)
        return;
    const bool first = std::exchange(listing_, Listing::Done) == Listing::Asked;
    const bool different = std::exchange(held_, confirmed_) != confirmed_;
    publish();
    if (first || different)
        emit changed();
}

void Mailbox::publish()
{
    // Each event needs a later second than the last, so quick moves run ahead of the clock. Strict relays
    // refuse an event that is 30 s off.
    constexpr qint64 kMostSecondsAhead = 15;
    if (letter_.isEmpty() || held_ || listing_ != Listing::Done || retry_.isActive())
        return;
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    if (storedAt_ >= now + kMostSecondsAhead)
        return retry_.start(relay_->timing().askRelayAgain / 4);
    awaited_ = signEvent(signingKey_, std::max(now, storedAt_ + 1), tag_, letter_);
    retry_.start(relay_->timing().handshake);
    relay_->publish(*awaited_);
}

void Mailbox::learn(const Verdict& verdict)
{
    if (!awaited_ || verdict.event != awaited_->id())
        return;
    const Event event = *std::exchange(awaited_, std::nullopt);
    const QString& reason = verdict.reason;
    const bool hasLater = reason.startsWith("duplicate") || reason.startsWith("replaced");
    if (verdict.accepted || hasLater)
        storedAt_ = std::max(storedAt_, event.createdAt);
    refusal_.reset();
    if (verdict.accepted && !hasLater) {
        held_ = confirmed_ = event.content == letter_;
        retry_.stop();
        retry_.reset();
        publish();
    } else {
        retry_.wait();
        if (reason.contains("created_at") || reason.contains("creation date"))
            refusal_ = {Cause::WrongClock, relay_->url()};
        else if (!hasLater && !reason.startsWith("rate-limited"))
            refusal_ = {Cause::RelayRefused, relay_->url() + ": " + reason};
    }
    emit changed();
}

} // namespace gridfire::net
