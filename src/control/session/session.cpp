#include "control/session/session.h"

#include "battleship/play/battleship_remote.h"
#include "control/session/network_terms.h"
#include "control/session/opening.h"
#include "record/text.h"
#include "war/play/war_remote.h"

#include <QScopedValueRollback>

namespace gridfire::control {
namespace {

using storage::Finding;

constexpr std::size_t kChatLinesKept = 200;

} // namespace

const storage::Record* Session::record() const
{
    if (opening_)
        return &*opening_;
    return match_ ? &match_->record() : nullptr;
}

QString Session::friendName() const
{
    return record() != nullptr ? nameOf(record()->seats[opponentOf(ownSeat_)]) : QString();
}

storage::FairPlay Session::fairPlay() const
{
    return record() != nullptr ? record()->network->fairPlay : storage::FairPlay();
}

bool Session::closed() const
{
    return record() != nullptr && record()->network->closed;
}

RemoteDriver* Session::seatIn(Match& match)
{
    opening_.reset();
    match_ = &match;
    announced_.ready = true;
    if (auto* war = qobject_cast<WarMatch*>(&match))
        driver_ = new WarRemote(*war, *peer_);
    else
        driver_ = new BattleshipRemote(static_cast<BattleshipMatch&>(match), *peer_);
    connect(&match, &Match::changing, this,
            [this] { match_->amend([this](storage::Record& record) { speak(record); }); });
    return driver_;
}

void Session::saved()
{
    if (!dismissed_ && !stepping_ && !(saving_ && saving_()))
        peer_->saved();
}

void Session::say(const QString& text)
{
    const QString line = storage::oneLine(text.simplified().left(net::kMaxChatLength));
    if (line.isEmpty() || record() == nullptr || !(seated_ || match_) ||
        (closed() && linkState() == net::LinkState::Closed))
        return;
    amend([&](storage::Record&) { peer_->send(net::Chat{line}); });
    addChat({true, line});
}

void Session::addChat(const ChatLine& line)
{
    if (chat_.size() == kChatLinesKept)
        chat_.erase(chat_.begin());
    chat_.push_back(line);
    emit chatted(line);
}

bool Session::canRematch() const
{
    return match_ && fairPlay().finding == Finding::Verified && linkState() == net::LinkState::Connected;
}

void Session::askRematch()
{
    if (!canRematch() || std::exchange(rematch_[ownSeat_], true))
        return;
    amend([this](storage::Record&) { peer_->send(net::Rematch{}); });
    emit rematchChanged();
}

void Session::beginRematch()
{
    amend([this](storage::Record& record) { closeGame(record); });
    opening_ = newRecord(rematchOffer(*record()), record()->seats, protocol());
    std::exchange(match_, nullptr)->disconnect(this);
    driver_ = nullptr;
    rematch_ = {};
    announced_ = {};
    timeUp_ = false;
    patience_.stop();
    speakUp();
}

void Session::abandon()
{
    if (record() != nullptr && !closed()) {
        amend([this](storage::Record& record) {
            if (driver_ == nullptr || !driver_->ended())
                peer_->send(net::Abandon{});
            closeGame(record);
        });
        peer_->saved(); // There is no game left to be out of step with.
    }
    peer_->close();
}

void Session::amend(const Change& change)
{
    if (dismissed_ || record() == nullptr)
        return;
    if (closed()) { // Its record is final, but the two may go on talking.
        storage::Record scratch = *record();
        change(scratch);
    } else if (match_) {
        match_->amend(change);
    } else {
        change(*opening_);
        speak(*opening_);
        emit recordChanged();
    }
    stepSoon();
}

void Session::speakUp()
{
    amend([](storage::Record&) {});
}

void Session::speak(storage::Record& record)
{
    storage::NetworkGame& network = *record.network;
    if (network.closed)
        return;
    if (driver_ != nullptr)
        driver_->speak(record);
    else if (seated_ && !network.exchange.begun)
        speakInOpening(record, *peer_);
    network.seating = peer_->seating();
    concludeIfDue(record);
    stepSoon();
}

void Session::concludeIfDue(storage::Record& record)
{
    if (driver_ == nullptr || !driver_->ended() || record.network->closed)
        return;
    // A game that ends while the friend is away is kept, however long, until they can be told.
    if (linkState() == net::LinkState::Connected || !peer_->seating())
        record.network->exchange.endShared = true;
    Finding& finding = record.network->fairPlay.finding;
    if (timeUp_ && finding == Finding::Pending)
        finding = protocol() == storage::Protocol::Gridfire ? Finding::NotShown : Finding::Unproven;
    if (finding != Finding::Pending && (timeUp_ || peer_->delivered()))
        closeGame(record);
    else if (record.network->exchange.endShared && !patience_.isActive())
        patience_.start();
}

void Session::closeGame(storage::Record& record)
{
    record.network->closed = true;
    record.network->seating.reset();
    record.network->exchange = {};
    if (linkState() == net::LinkState::Interrupted)
        patience_.start();
}

// A friend who knows of the end may have closed the game, and will then never come back to acknowledge more.
bool Session::friendMissedEnd() const
{
    return peer_->seating() && linkState() != net::LinkState::Connected && !peer_->delivered() &&
           !record()->network->exchange.endHeard && !isFoul(fairPlay().finding);
}

void Session::onTimeUp()
{
    if (!closed() && friendMissedEnd()) {
        // The wait starts again when the friend is back.
        amend([](storage::Record& record) { record.network->exchange.endShared = false; });
    } else if (!closed()) {
        timeUp_ = true;
        speakUp();
    } else if (linkState() != net::LinkState::Connected) {
        peer_->close();
    }
}

void Session::stepSoon()
{
    QMetaObject::invokeMethod(this, &Session::step, Qt::QueuedConnection);
}

// Between the opening and the match, messages wait.
bool Session::canListen() const
{
    if (dismissed_ || farewell_ || record() == nullptr || (rematchAsked() && rematchOffered()))
        return false;
    return match_ || !record()->network->exchange.begun;
}

void Session::step()
{
    if (dismissed_ || stepping_ || record() == nullptr)
        return;
    {
        const QScopedValueRollback guard(stepping_, true);
        while (canListen() && peer_->untaken() > 0) {
            amend([this](storage::Record& record) { hear(peer_->take().value(), record); });
        }
        const bool judged = driver_ != nullptr && driver_->ended() && fairPlay().finding != Finding::Pending;
        if (judged && !closed() && peer_->delivered())
            speakUp();
    }
    saved();

    if (fairPlay().finding != Finding::Pending && !std::exchange(announced_.fairPlay, true)) {
        emit fairPlayFound();
        emit rematchChanged();
    }
    if (closed() && !std::exchange(announced_.closed, true))
        emit gameClosed();
    if (dismissed_)
        return;
    if (farewell_ && failure_ != farewell_) {
        peer_->saved();
        peer_->close();
        setFailure(farewell_);
        emit failed(*farewell_);
    } else if (rematchAsked() && rematchOffered()) {
        beginRematch();
    } else if (record()->network->exchange.begun && !std::exchange(announced_.ready, true)) {
        emit ready();
    }
}

void Session::hear(const net::Message& message, storage::Record& record)
{
    const auto* foul = std::get_if<net::Foul>(&message);
    if (const auto* chat = std::get_if<net::Chat>(&message)) {
        QMetaObject::invokeMethod(
            this,
            [this, text = chat->text] {
                addChat({false, text});
            },
            Qt::QueuedConnection);
    } else if (std::holds_alternative<net::Rematch>(message) && driver_ != nullptr && driver_->ended()) {
        if (!std::exchange(rematch_[opponentOf(ownSeat_)], true))
            QMetaObject::invokeMethod(this, &Session::rematchChanged, Qt::QueuedConnection);
    } else if (foul != nullptr || std::holds_alternative<net::Abandon>(message)) {
        farewell_ = foul != nullptr ? net::Failure{net::Cause::Accused,
                                                   storage::toQString(storage::kFindingNames[foul->finding])}
                                    : net::Failure{net::Cause::Abandoned};
        timeUp_ = true;
        concludeIfDue(record);
        closeGame(record);
    } else if (record.network->closed || isFoul(record.network->fairPlay.finding)) {
        return;
    } else if (driver_ != nullptr) {
        driver_->hear(message, record);
        if (driver_->ended()) {
            record.network->exchange.endShared = true;
            record.network->exchange.endHeard |=
                std::holds_alternative<net::Reveal>(message) || std::holds_alternative<net::Over>(message);
        }
    } else if (const auto finding = hearInOpening(message, record)) {
        peer_->send(net::Foul{*finding});
        record.network->fairPlay.finding = *finding;
        farewell_ = {net::Cause::BadMessage,
                     finding == Finding::FalseNumber
                         ? "its number for the toss is not the one that it committed to"
                         : "it moved before the game had begun"};
        closeGame(record);
    }
}

} // namespace gridfire::control
