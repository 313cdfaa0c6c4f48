#include "net/letters/letter_peer.h"

#include "net/tls.h"

namespace gridfire::net {
namespace {

/// Enough to notice an older save, which is all that it is for.
constexpr qsizetype kShortDigestBytes = 4;

LetterKeys letterKeysOf(const storage::SavedLink& link, Seat own)
{
    return {QByteArray::fromHex(link.code.toLatin1()), link.key, own};
}

QByteArrayList wholeLines(const QByteArray& text)
{
    QByteArrayList lines = text.split('\n');
    lines.removeLast();
    return lines;
}

storage::MessageTally tallyAfter(storage::MessageTally tally, const QByteArrayList& lines)
{
    for (const QByteArray& line : lines)
        addLine(tally, line);
    return tally;
}

} // namespace

std::unique_ptr<LetterPeer> LetterPeer::host(const Offer& offer, Introduction own, const QStringList& urls,
                                             Relays* relays)
{
    const storage::SavedLink saved{.code = storage::hexText(newSecret().left(kInvitationSecretBytes)),
                                   .identity = offer.game,
                                   .key = newSecret(),
                                   .letters = storage::SavedLetters{.relays = urls}};
    auto peer = std::make_unique<LetterPeer>(saved, kHostSeat, std::move(own), relays);
    peer->offer_ = offer;
    return peer;
}

std::unique_ptr<LetterPeer> LetterPeer::join(const LetterInvitation& invitation, Introduction own,
                                             Relays* relays)
{
    const storage::SavedLink saved{
        .code = invitation.code(),
        .key = newSecret(),
        .letters = storage::SavedLetters{.relays = invitation.relays,
                                         .friendKeys = invitation.hostKeys.bytes(),
                                         .friendGreeting = encodeFrame(Hello{invitation.host}),
                                         .arrived = invitation.opening}};
    auto peer = std::make_unique<LetterPeer>(saved, kGuestSeat, std::move(own), relays);
    peer->offer_ = invitation.offer;
    QTimer::singleShot(0, peer.get(), [peer = peer.get(), host = invitation.host] {
        if (peer->sharesRules(host))
            emit peer->offered(*peer->offer_);
        else
            emit peer->failed({Cause::OtherVersion});
    });
    return peer;
}

LetterPeer::LetterPeer(storage::SavedLink saved, Seat seat, Introduction own, Relays* relays)
    : NumberedPeer(std::move(saved), seat, std::move(own)), keys_(letterKeysOf(link(), seat)),
      released_(letters().letter), relays_(relays)
{
    if (const QByteArray waiting = std::exchange(letters().arrived, {}); !faultInLines(waiting))
        queueLines(waiting);
    if (relays != nullptr)
        connect(relays, &Relays::changed, this, &LetterPeer::openMailboxes);
    if (!link().identity.isNull() && !friendUnknown())
        seatFriend();
    openMailboxes();
}

void LetterPeer::accept()
{
    if (!offer_ || !link().identity.isNull())
        return;
    link().identity = std::exchange(offer_, std::nullopt)->game;
    seatFriend();
    openMailboxes();
}

void LetterPeer::seatFriend()
{
    const Introduction other = readGreeting(letters().friendGreeting).value_or(Introduction());
    know(other);
    setState(LinkState::Connected);
    QMetaObject::invokeMethod(
        this, [this, other] { emit seated(other.who); }, Qt::QueuedConnection);
}

// Sending.

void LetterPeer::send(const Message& message)
{
    NumberedPeer::send(message);
    letters().unsent = true;
    rewrite();
}

// The letter is saved with the game, so that a repeat is answered with the very same text.
void LetterPeer::rewrite()
{
    storage::SavedLetters& own = letters();
    const storage::SavedMessages& messages = link().messages;
    QByteArray lines;
    for (const QByteArray& line : messages.unacknowledged)
        lines += line + '\n';
    if (friendUnknown()) {
        if (offer_)
            own.invitation =
                toText(LetterInvitation{QByteArray::fromHex(link().code.toLatin1()), keys_.publicKeys(),
                                        own.relays, introduction(), *offer_, lines});
        return;
    }
    const Sender guestRole = link().codeSpent ? Sender::Guest : Sender::Newcomer;
    const Sender role = ownSeat() == kHostSeat ? Sender::Host : guestRole;
    Letter letter{.got = {messages.received.count, untaken() == 0 ? static_cast<int>(own.arrived.size()) : 0},
                  .digest = messages.received.digest.left(kShortDigestBytes),
                  .from = {messages.acknowledged.count, own.friendHolds},
                  .greeting = role == Sender::Newcomer ? encodeFrame(Hello{introduction()}) : QByteArray(),
                  .text = lines.mid(own.friendHolds, kMaxLineBytes)};
    do {
        const QByteArrayList ended = messages.unacknowledged.first(letter.text.count('\n'));
        letter.ownDigest = tallyAfter(messages.acknowledged, ended).digest.left(kShortDigestBytes);
        own.more = letter.more = own.friendHolds + letter.text.size() < lines.size();
        own.letter = toWord(kLetterPrefix, keys_.seal(role, friendKeys(), packLetter(letter)));
        letter.text.truncate(letter.text.size() * 7 / 8);
    } while (own.letter.size() > kMaxLetterLength);
}

bool LetterPeer::due() const
{
    return !released_.isEmpty() && (!delivered() || letters().owesReceipt);
}

void LetterPeer::sendSaved()
{
    if (std::exchange(released_, letters().letter) != letters().letter)
        emit stateChanged();
    // A bare receipt can wait for the next move, which spares the relays half of the events.
    if (due() && (letters().unsent || posted_.isEmpty()))
        posted_ = released_;
    for (const auto& mailbox : mailboxes_)
        mailbox->post(posted_.mid(kLetterPrefix.size()));
}

void LetterPeer::markSent()
{
    if (released_ == letters().letter && std::exchange(letters().unsent, false))
        emit savedLinkChanged();
}

// Receiving.

std::optional<Seat> writerOf(const Words& letters, const storage::SavedLink& link, Seat own)
{
    std::optional<Seat> writer;
    for (const auto& word : letters) {
        const auto sender = word && link.letters ? letterKeysOf(link, own).senderOf(*word) : std::nullopt;
        if (sender && writer != opponentOf(own))
            writer = sender == Sender::Host ? kHostSeat : kGuestSeat;
    }
    return writer;
}

std::optional<Failure> LetterPeer::receive(const Words& letters)
{
    auto failure = receiveAll(letters);
    if (!failure)
        setFriendPastes(true);
    return failure;
}

void LetterPeer::setFriendPastes(bool pastes)
{
    if (std::exchange(letters().friendPastes, pastes) != pastes)
        emit savedLinkChanged();
    noteRelays();
}

std::optional<Failure> LetterPeer::receiveAll(const Words& letters)
{
    bool anyNew = false;
    Failure gravest{Cause::NoLetter};
    for (const auto& word : letters) {
        const auto failure = word ? receiveOne(*word) : word.error();
        anyNew = anyNew || !failure;
        if (failure && failure->cause < gravest.cause)
            gravest = *failure;
    }
    return anyNew ? std::nullopt : std::optional(gravest);
}

std::optional<Failure> LetterPeer::receiveOne(const QByteArray& sealed)
{
    const auto sender = keys_.senderOf(sealed);
    if (!sender)
        return Failure{Cause::UnknownGame};
    const bool newcomer = sender == Sender::Newcomer && ownSeat() == kHostSeat;
    const PublicKeys from = newcomer ? LetterKeys::keysOfNewcomer(sealed) : friendKeys();
    const auto plain = sealed.size() <= kMaxLetterLength ? keys_.open(*sender, from, sealed) : std::nullopt;
    if (!plain)
        return Failure{whyUnopened(*sender)};
    if ((sender == Sender::Host) == (ownSeat() == kHostSeat))
        return Failure{Cause::OwnLetter};
    if (link().codeSpent && from.bytes() != letters().friendKeys)
        return Failure{Cause::SecondGuest};
    const auto letter = unpackLetter(*plain);
    if (!letter || (newcomer && !readGreeting(letter->greeting)))
        return Failure{Cause::BadMessage, "a letter cannot be unpacked"};
    return read(*letter, from);
}

Cause LetterPeer::whyUnopened(Sender sender) const
{
    if (ownSeat() == kHostSeat)
        return sender != Sender::Newcomer && !link().codeSpent ? Cause::OlderSave : Cause::Altered;
    if (sender != Sender::Host)
        return Cause::UnknownGame; // Another guest's.
    return link().codeSpent ? Cause::Altered : Cause::SeatTaken;
}

std::optional<Failure> LetterPeer::read(const Letter& letter, const PublicKeys& from)
{
    storage::SavedLetters& own = letters();
    const Place acknowledged{link().messages.acknowledged.count, own.friendHolds};
    const auto unread = unreadPart(letter);
    if (unread && contradicts(letter, *unread))
        return Failure{Cause::OutOfStep};
    if (letter.got.lines < acknowledged.lines)
        return Failure{Cause::OldLetter};
    if (!unread || !wasSent({letter.got.lines, letter.digest}))
        return Failure{Cause::OlderSave};
    const Place had{expected() - 1, static_cast<int>(partialLine().size())};
    const bool newLines = unread->size() > had.bytes;
    const bool newReceipt = letter.got > acknowledged;
    if (!newLines && !newReceipt && link().codeSpent) {
        const bool old = letter.from.lines + letter.text.count('\n') < had.lines;
        return Failure{old ? Cause::OldLetter : Cause::RepeatedLetter};
    }
    if (auto fault = faultInLines(*unread))
        return fault;
    if (letter.got.bytes > linesAfter(letter.got.lines).value(0).size())
        return Failure{Cause::BadMessage, "a letter acknowledges more than was sent"};

    unreadable_.reset();
    const bool seatsGuest = !std::exchange(link().codeSpent, true) && ownSeat() == kHostSeat;
    own.owesReceipt = letter.more || !letter.greeting.isEmpty();
    own.unsent = own.unsent || (newLines && own.owesReceipt) || (newReceipt && own.more);
    if (newReceipt) {
        acknowledge(letter.got.lines);
        own.friendHolds = letter.got.bytes;
    }
    if (seatsGuest) {
        own.friendKeys = from.bytes();
        own.friendGreeting = letter.greeting;
        seatFriend();
        for (const auto& mailbox : mailboxes_)
            mailbox->expect(from.signing);
    }
    if (newLines)
        queueLines(*unread);
    rewrite();
    emit savedLinkChanged();
    return std::nullopt;
}

/// Whether the friend has gone back to an older save, and written other lines than those that have come.
bool LetterPeer::contradicts(const Letter& letter, const QByteArray& unread) const
{
    const auto held =
        tallyAfter(link().messages.received, wholeLines(letters().arrived) + wholeLines(unread));
    return held.count == letter.from.lines + letter.text.count('\n') &&
           !held.digest.startsWith(letter.ownDigest);
}

QByteArray LetterPeer::partialLine() const
{
    return letters().arrived.mid(letters().arrived.lastIndexOf('\n') + 1);
}

/// The text from the start of the line that is expected next. Nothing if the letter leaves a gap before that.
std::optional<QByteArray> LetterPeer::unreadPart(const Letter& letter) const
{
    const int known = expected() - 1 - letter.from.lines;
    if (known > 0)
        return letter.text.split('\n').mid(known).join('\n');
    if (known < 0 || letter.from.bytes > partialLine().size())
        return std::nullopt;
    return partialLine().left(letter.from.bytes) + letter.text;
}

std::optional<Failure> LetterPeer::faultInLines(const QByteArray& text) const
{
    const auto tooLong = [](const QByteArray& line) { return line.size() > kMaxLineBytes; };
    if (std::ranges::any_of(text.split('\n'), tooLong) || untaken() >= kMaxUntaken)
        return Failure{Cause::BadMessage, "a line is too long, or too many are waiting"};
    int number = expected();
    for (const QByteArray& line : wholeLines(text)) {
        const auto frame = decodeFrame(line);
        if (!frame)
            return frame.error();
        const auto* numbered = std::get_if<Numbered>(&*frame);
        if (numbered == nullptr || numbered->number != number)
            return Failure{Cause::BadMessage, QString("expected message %1").arg(number)};
        ++number;
    }
    return std::nullopt;
}

void LetterPeer::queueLines(const QByteArray& text)
{
    letters().arrived.chop(partialLine().size());
    letters().arrived += text;
    for (const QByteArray& line : wholeLines(text))
        arrive(std::get<Numbered>(*decodeFrame(line)), line);
}

Message LetterPeer::take()
{
    Message message = NumberedPeer::take();
    letters().arrived.remove(0, letters().arrived.indexOf('\n') + 1);
    rewrite();
    return message;
}

void LetterPeer::refuse(const Failure& why)
{
    letters().arrived.clear();
    forgetQueued();
    Peer::refuse(why);
}

// Relays.

void LetterPeer::openMailboxes()
{
    mailboxes_.clear();
    if (relays_ == nullptr || link().identity.isNull())
        return;
    for (const QString& url : letters().relays) {
        const auto relay = relays_->at(url);
        if (!relay)
            continue;
        const auto& mailbox =
            mailboxes_.emplace_back(new Mailbox(relay, keys_.signingKey(), keys_.relayTag()));
        mailbox->expect(friendKeys().signing);
        mailbox->post(posted_.mid(kLetterPrefix.size()));
        connect(mailbox.get(), &Mailbox::arrived, this, &LetterPeer::receiveFromRelay);
        connect(mailbox.get(), &Mailbox::changed, this, &LetterPeer::noteRelays);
    }
    emit stateChanged();
}

bool LetterPeer::leftAtRelay() const
{
    return std::ranges::any_of(mailboxes_, &Mailbox::holdsLetter);
}

void LetterPeer::noteRelays()
{
    if (relayed() && leftAtRelay() && posted_ == released_)
        markSent();
    emit stateChanged();
}

void LetterPeer::receiveFromRelay(const QString& content)
{
    const auto failure = receiveAll(findWords(kLetterPrefix, kLetterPrefix + content));
    if (!failure || (failure->cause == Cause::RepeatedLetter && letters().friendPastes))
        setFriendPastes(false);
    // Until the friend is known, anyone may have signed it.
    if (!failure || friendUnknown())
        return;
    if (failure->cause == Cause::SeatTaken && state() != LinkState::Closed)
        emit failed(*failure);
    else if (failure->cause <= Cause::NewerVersion && std::exchange(unreadable_, failure) != failure)
        emit stateChanged();
}

std::optional<Failure> LetterPeer::relayTrouble() const
{
    if (unreadable_)
        return unreadable_;
    std::optional<Failure> gravest;
    for (const auto& mailbox : mailboxes_) {
        const auto trouble = mailbox->trouble();
        if (!trouble)
            return std::nullopt;
        if (!gravest || trouble->cause < gravest->cause)
            gravest = trouble;
    }
    return gravest;
}

} // namespace gridfire::net
