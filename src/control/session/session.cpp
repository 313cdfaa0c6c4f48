#include "control/session/session.h"

#include "control/session/offers.h"
#include "control/session/remote_driver.h"
#include "net/letters/letter_peer.h"
#include "net/tls.h"

#include <QScopedValueRollback>

namespace gridfire::control {

using storage::Stage;

void Session::Closer::operator()(Session* session) const
{
    session->dismissed_ = true;
    session->disconnect();
    session->peer_->disconnect(session);
    session->patience_.stop();
    session->saveAgain_.stop();
    session->peer_->close();
    session->deleteLater();
}

Session::Session(std::unique_ptr<net::Peer> peer, storage::Occupant own, Seat seat, const net::Timing& timing)
    : peer_(std::move(peer)), own_(std::move(own)), state_{.seat = seat,
                                                           .network = {.stage = Stage::Inviting},
                                                           .can = peer_->abilities()}
{
    patience_.setSingleShot(true);
    patience_.setInterval(timing.reveal);
    patience_.callOnTimeout(this, [this] { handle(event::TimeUp{}); });
    saveAgain_.setInterval(timing.saveAgain);
    saveAgain_.callOnTimeout(this, [this] { save_(*lastSaved_); });

    connect(peer_.get(), &net::Peer::offered, this, [this](const net::Offer& offer) {
        if (!isPlayable(offer))
            return fail({net::Cause::UnplayableRules});
        offer_ = offer;
        emit offered(offer);
    });
    connect(peer_.get(), &net::Peer::seated, this, [this](const storage::Remote& other) {
        if (stage() == Stage::Inviting && next_)
            next_->seats[opponentOf(state_.seat)] = other;
        state_.can = abilities(); // Its greeting has told what the other side knows.
        handle(event::Seated{});
    });
    connect(peer_.get(), &net::Peer::progressed, this, &Session::receiveSoon);
    connect(peer_.get(), &net::Peer::savedLinkChanged, this, &Session::update);
    connect(peer_.get(), &net::Peer::restarted, this, &Session::compareSaves);
    connect(peer_.get(), &net::Peer::failed, this, &Session::fail);
    connect(peer_.get(), &net::Peer::declined, this, &Session::declined);
    connect(peer_.get(), &net::Peer::troubled, this, &Session::setFailure);
    connect(peer_.get(), &net::Peer::stateChanged, this, [this] {
        if (linkState() == net::LinkState::Connected)
            failure_.reset();
        receiveSoon();
    });
}

Session::~Session() = default;

void Session::prepare(storage::Record record)
{
    state_.game = record.header.id;
    state_.network = record.network.value();
    if (state_.network.draws.secret.isEmpty()) // Release 1.1.0 drew it later.
        state_.network.draws.secret = net::newSecret();
    next_ = std::move(record);
    if (const auto frame = net::decodeFrame(std::exchange(state_.network.request, {}));
        frame && std::holds_alternative<net::Numbered>(*frame))
        apply(std::get<net::Numbered>(*frame).message);
    update();
}

void Session::accept(const std::optional<storage::Occupant>& own)
{
    if (!offer_ || record() != nullptr)
        return;
    own_ = own.value_or(own_);
    peer_->introduce(introduce(own_).who);
    peer_->accept();
    prepare(newRecord(*offer_, {offer_->host, own_}, peer_->protocol()));
}

const storage::Record* Session::record() const
{
    if (match_)
        return &match_->record();
    return next_ ? &*next_ : nullptr;
}

QString Session::friendName() const
{
    return record() != nullptr ? nameOf(record()->seats[opponentOf(state_.seat)]) : QString();
}

storage::FairPlay Session::fairPlay() const
{
    return record() != nullptr ? record()->network->fairPlay : storage::FairPlay();
}

bool Session::closed() const
{
    return record() != nullptr && record()->network->closed();
}

bool Session::keepsLink() const
{
    const bool hasFriend = letters() != nullptr && !letters()->friendUnknown();
    return stage() == Stage::Leaving || (stage() == Stage::Closed && hasFriend);
}

net::Address Session::address() const
{
    const storage::SavedLink link = peer_->savedLink().value_or(storage::SavedLink());
    return {link.address, link.port};
}

void Session::reconnect(const net::Address& address)
{
    if (stage() == Stage::Closed)
        return;
    setFailure(std::nullopt);
    peer_->reconnect(address);
    update();
}

void Session::setFailure(const std::optional<net::Failure>& failure)
{
    if (std::exchange(failure_, failure) != failure)
        emit changed();
}

void Session::fail(const net::Failure& failure)
{
    if (!state_.can.resume) { // Nothing more can come, so what has come is all that there is to go by.
        receiveAll();
        if (dismissed_ || state_.failure)
            return;
        handle(event::LinkLost{});
    }
    peer_->close();
    setFailure(failure);
    emit failed(failure);
}

void Session::say(const QString& text)
{
    if (stage() == Stage::Inviting || state_.hangUp || (closed() && linkState() == net::LinkState::Closed))
        return;
    for (const QString& line :
         net::splitBetweenCharacters(storage::oneLine(text.simplified()), net::kMaxChatLength)) {
        handle(event::Say{line});
        emit chatted({true, line});
    }
}

bool Session::canRematch() const
{
    // After a relaunch, all that is left is the game that this side asked for, which other rules may replace.
    const bool countered =
        friendsRequest() && friendsRequest()->otherRules && fairPlay().finding == storage::Finding::Pending;
    return match_ && closed() && stage() != Stage::Leaving && !state_.hangUp && state_.can.rematch &&
           (countered || fairPlay().finding == storage::Finding::Verified) &&
           linkState() == net::LinkState::Connected;
}

void Session::askRematch()
{
    if (canRematch() && !rematchAsked())
        askFor(friendsRequest().value_or(NextGame()));
}

bool Session::propose(net::Offer offer)
{
    if (!canPropose() || offer.kind != record()->kind() || !peer_->canPlay(offer))
        return false;
    if (offer.starter && !hosting())
        offer.starter = opponentOf(*offer.starter);
    askFor({offer});
    return true;
}

// The game is saved before the request goes out, since the friend may count on it from then on.
void Session::askFor(const NextGame& request)
{
    next_ = newRecord(request.otherRules ? *request.otherRules : rematchOffer(*record()), record()->seats,
                      peer_->protocol());
    driver_.reset();
    readyAnnounced_ = false;
    handle(event::AskForNext{request, next_->header.id, *next_->network});
}

bool Session::canGoOn() const
{
    return driver_ && stage() == Stage::Comparing && !state_.agreed[state_.seat] &&
           (caughtUp_ || !hasOlderSave());
}

void Session::compareSaves()
{
    event::SavesDiffer differ{peer_->savedLink()->messages.restart.older};
    caughtUp_.reset();
    if (driver_ && differ.older != state_.seat)
        differ.own = driver_->share();
    apply(differ);
    update();
}

void Session::seatIn(Match& match)
{
    match_ = &match;
    readyAnnounced_ = state_.network.begun();
    failureAnnounced_ = false;
    if (state_.network.begun()) {
        next_.reset();
        const auto send = [this](const net::Message& message) { peer_->send(message); };
        driver_ =
            match.record().kind()->networkRules()->makeDriver(match, {state_.network, state_.can, send});
        state_.withoutProof = driver_->findingWithoutProof();
        connect(&match, &Match::changed, this, &Session::update);
    }
    if (stage() == Stage::Comparing)
        compareSaves();
    else
        update();
}

void Session::detach()
{
    disconnect();
    if (!next_)
        next_ = match_->record();
    match_ = nullptr;
    driver_.reset();
    saveWith(nullptr);
}

void Session::replaceMatch(storage::Record record)
{
    next_ = std::move(record);
    match_->disconnect(this);
    driver_.reset();
    readyAnnounced_ = false;
}

void Session::apply(const SessionEvent& event)
{
    const Stage before = stage();
    SessionStep next = step(std::move(state_), event);
    state_ = std::move(next.state);
    for (const net::Message& message : next.messages)
        peer_->send(message);

    if (const auto starter = std::exchange(state_.tossWinner, std::nullopt))
        next_->kind()->networkRules()->setUp(*next_, offerOf(*next_), *starter);
    if (before == Stage::Comparing && stage() == Stage::Playing) {
        if (caughtUp_) {
            state_.network.progress = caughtUp_->network->progress;
            state_.network.fleetDigest = caughtUp_->network->fleetDigest;
            state_.network.fairPlay = {};
        }
        replaceMatch(std::exchange(caughtUp_, std::nullopt).value_or(match_->record()));
    }
}

void Session::handle(const SessionEvent& event)
{
    if (dismissed_ || record() == nullptr)
        return;
    apply(event);
    update();
}

void Session::update()
{
    if (dismissed_ || record() == nullptr)
        return;
    if (!busy_)
        updateGame();
    receiveSoon(); // It updates once more, which sends a move that was made in the midst of an update.
}

void Session::updateGame()
{
    {
        const QScopedValueRollback guard(busy_, true);
        if (canGoOn() && isComputer(own_))
            apply(event::GoOn{});
        if (driver_ && state_.network.inPlay())
            driver_->sendDue();
        // A surrender among the messages that wait could still change the result.
        const bool delivered = peer_->delivered() || state_.can.byLetter;
        apply(event::Status{driver_ && driver_->ended(), delivered && peer_->untaken() == 0});
        store();
    }
    release();
    if (!waitsOnClock(state_, linkState() == net::LinkState::Connected, peer_->delivered()))
        patience_.stop();
    else if (!patience_.isActive())
        patience_.start();
}

void Session::store()
{
    storage::NetworkGame network = state_.network;
    network.link = peer_->savedLink();
    // The later record may hold the friend's secrets, so none of it is saved: a relaunch starts over.
    if (stage() == Stage::Comparing) {
        const storage::Restart restart = network.link->messages.restart;
        network.link->messages = {.restart = {restart.count + 1, restart.older}};
    }
    const storage::NetworkGame kept = network.closed() || !network.link ? network.withoutSecrets() : network;
    if (match_ && match_->record().header.id == state_.game)
        match_->setNetwork(kept);
    if (next_)
        next_->network = kept;
    const storage::Record& game = next_ ? *next_ : match_->record();

    if (keepsLink() || lastLeaving_)
        storeClosedLink(network, game);
    if (save_ && game.header.id == state_.game && lastSaved_ != game) {
        lastSaved_ = game;
        unsaved_ = true;
        save_(game);
    }
}

void Session::storeClosedLink(storage::NetworkGame network, const storage::Record& game)
{
    if (!state_.can.byLetter)
        network.chat.clear();
    network.left = state_.hangUp;
    if (const auto& next = friendsRequest()) {
        const auto request =
            next->otherRules ? net::Message(net::Propose{*next->otherRules}) : net::Rematch{};
        network.request = net::encodeFrame(net::Numbered{.message = request});
    }
    storage::Record last = lastLeaving_.value_or(game);
    last.network = keepsLink() ? network : network.withoutSecrets();
    if (std::exchange(lastLeaving_, keepsLink() ? std::optional(last) : std::nullopt) != last)
        emit leaving(last);
}

// A game that has been given up has nothing left to be out of step with, so its last words do not wait.
void Session::release()
{
    if (dismissed_ || busy_ || (unsaved_ && !state_.hangUp))
        return;
    if (state_.can.byLetter && driver_ && match_->computerToMove()) // One letter then holds its whole turn.
        return;
    peer_->saved();
    if (state_.hangUp && stage() == Stage::Closed)
        peer_->close();
}

void Session::saveWith(std::function<void(const storage::Record&)> save)
{
    save_ = std::move(save);
    lastSaved_.reset();
    unsaved_ = false;
    saveAgain_.stop();
    update();
}

void Session::saved(bool succeeded)
{
    if (dismissed_ || !unsaved_)
        return;
    unsaved_ = !succeeded;
    if (cannotSave() == succeeded) {
        succeeded ? saveAgain_.stop() : saveAgain_.start();
        receiveSoon();
    }
    release();
}

void Session::receiveSoon()
{
    QMetaObject::invokeMethod(this, &Session::receiveAll, Qt::QueuedConnection);
}

void Session::receiveAll()
{
    if (dismissed_ || busy_)
        return;
    // Between the opening and the match, messages wait.
    const auto canReceive = [this] {
        return !dismissed_ && record() != nullptr && stage() != Stage::Inviting &&
               (driver_ || !state_.network.begun() || state_.network.closed());
    };
    while (canReceive() && peer_->untaken() > 0) {
        if (const auto fault = faultIn(peer_->next(), record()->kind(), state_.can))
            peer_->refuse(*fault);
        else
            receive(peer_->take());
    }
    if (!dismissed_ && record() != nullptr)
        updateGame();
    announce();
}

void Session::receive(const net::Message& message)
{
    const QScopedValueRollback guard(busy_, true);
    if (!isForGame(state_, message)) {
        apply(message);
    } else if (auto corrected = driver_->receive(message)) {
        replaceMatch(*std::move(corrected));
    } else {
        driver_->sendDue();
        apply(event::Status{.gameEnded = driver_->ended()});
    }
    if (const auto* chat = std::get_if<net::Chat>(&message))
        newChat_.push_back({false, chat->text});
    if (std::holds_alternative<net::Position>(message) && stage() == Stage::Comparing) {
        try {
            caughtUp_ = driver_->catchUpWith(state_.later);
        } catch (const storage::ReadError&) {
            caughtUp_.reset();
        }
        if (!caughtUp_)
            apply(event::Abandon{});
    }
}

void Session::announce()
{
    for (const storage::ChatLine& line : std::exchange(newChat_, {}))
        emit chatted(line);
    if (dismissed_)
        return;
    if (next_ && state_.network.begun() && !state_.network.closed() &&
        !std::exchange(readyAnnounced_, true)) {
        match_ = nullptr;
        emit ready();
    }
    emit changed();
    if (state_.failure && !std::exchange(failureAnnounced_, true))
        emit failed(*state_.failure);
}

} // namespace gridfire::control
