#include "battleship/knavalbattle/knavalbattle_peer.h"

#include "battleship/network/battleship_network.h"
#include "control/session/offers.h"

#include <QNetworkProxy>
#include <QTcpSocket>

#include <algorithm>

namespace gridfire::net::knavalbattle {
namespace {

QString describe(StreamFault fault)
{
    switch (fault) {
    case StreamFault::TooLong: return "a message is too long";
    case StreamFault::NotXml: return "a message is not KNavalBattle's XML";
    case StreamFault::BadField: break;
    }
    return "a message has a missing or wrong field";
}

} // namespace

battleship::Rules rulesWith(FleetSize fleet, battleship::Contact contact)
{
    battleship::Rules rules = battleship::russianRules();
    if (fleet == FleetSize::Four)
        rules.fleet = {4, 3, 2, 1};
    rules.contact = contact;
    rules.turn = battleship::TurnRule::Alternate;
    rules.waterShots = true;
    return rules;
}

std::optional<Offer> adapted(Offer offer)
{
    if (offer.kind != storage::kBattleship || !control::isPlayable(offer))
        return std::nullopt;
    const battleship::Rules asked = control::battleshipRulesOf(offer);
    for (const FleetSize fleet : {FleetSize::Four, FleetSize::Ten}) {
        const battleship::Rules rules = rulesWith(fleet, asked.contact);
        if (rules.board == asked.board && std::ranges::is_permutation(rules.fleet, asked.fleet)) {
            offer.rules = control::newOffer(control::BattleshipOptions{.rules = rules}, false).rules;
            offer.starter = kHostSeat;
            return offer;
        }
    }
    return std::nullopt;
}

QString invitationTo(const Address& address)
{
    return kLinkScheme + "://" + toText(address);
}

std::optional<Address> parseInvitation(const QString& text)
{
    return findLink(text, kLinkScheme, kUsualPort);
}

KNavalBattlePeer::KNavalBattlePeer(QString ownName, const Timing& timing) : ownName_(std::move(ownName))
{
    patience_.setSingleShot(true);
    patience_.setInterval(timing.handshake);
    patience_.callOnTimeout(this, [this] { handleBreak({Cause::LinkLost}); });
    // After a long read, or while a dialog is open, it looks at what it has only when another byte comes.
    nudge_.callOnTimeout(this, [this] {
        if (socket_->state() == QTcpSocket::ConnectedState && socket_->bytesToWrite() == 0)
            socket_->write("\n");
    });
    server_.setProxy(QNetworkProxy::NoProxy);
    // A newcomer takes the place of whoever has said nothing so far, so that silence keeps nobody out.
    connect(&server_, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = server_.nextPendingConnection()) {
            use(socket);
            write(Header{});
            sendTerms();
        }
    });
}

Result<std::unique_ptr<Peer>, Failure> KNavalBattlePeer::host(const Offer& offer, const QString& ownName,
                                                              const Address& listenOn, const Timing& timing)
{
    if (adapted(offer) != offer)
        return Failure{Cause::UnplayableRules};
    auto peer = std::make_unique<KNavalBattlePeer>(ownName, timing);
    QTcpServer& server = peer->server_;
    const QHostAddress address = listenOn.host.isEmpty() ? QHostAddress::Any : QHostAddress(listenOn.host);
    if (address.isNull())
        return Failure{Cause::CannotListen, listenOn.host + " is not an IP address"};
    if (!server.listen(address, listenOn.port)) {
        return server.serverError() == QAbstractSocket::AddressInUseError
                   ? Failure{Cause::PortTaken, QString::number(listenOn.port)}
                   : Failure{Cause::CannotListen, server.errorString()};
    }
    peer->address_ = {ownAddresses(listenOn.host).first(), server.serverPort()};
    peer->stage_ = Stage::Listening;
    peer->offer_ = offer;
    return std::unique_ptr<Peer>(std::move(peer));
}

std::unique_ptr<Peer> KNavalBattlePeer::join(const Address& address, const QString& ownName,
                                             const Timing& timing)
{
    auto peer = std::make_unique<KNavalBattlePeer>(ownName, timing);
    peer->address_ = address;
    auto* socket = new QTcpSocket;
    socket->setProxy(QNetworkProxy::NoProxy);
    peer->use(socket);
    socket->connectToHost(address.host, address.port);
    peer->write(Header{});
    return peer;
}

QString KNavalBattlePeer::invitation() const
{
    return server_.isListening() ? invitationTo(address_) : QString();
}

void KNavalBattlePeer::use(QTcpSocket* socket)
{
    dropSocket();
    socket_ = socket;
    socket->setParent(this);
    socket->setReadBufferSize(kMaxMessageBytes);
    connect(socket, &QTcpSocket::readyRead, this, &KNavalBattlePeer::read);
    const auto lose = [this, socket] {
        if (socket == socket_)
            handleBreak({Cause::LinkLost});
    };
    connect(socket, &QTcpSocket::errorOccurred, socket, lose, Qt::QueuedConnection);
    reader_ = {};
    second_.start();
    messagesThisSecond_ = 0;
    nudge_.start(std::chrono::seconds(1));
    patience_.start();
}

void KNavalBattlePeer::dropSocket()
{
    patience_.stop();
    nudge_.stop();
    if (QTcpSocket* socket = std::exchange(socket_, nullptr)) {
        socket->disconnect(this);
        socket->flush();
        socket->close();
        socket->deleteLater();
    }
}

void KNavalBattlePeer::read()
{
    reader_.feed(socket_->readAll());
    while (const auto message = socket_ != nullptr ? reader_.next() : std::nullopt) {
        if (second_.hasExpired(1000)) {
            second_.start();
            messagesThisSecond_ = 0;
        }
        if (!*message)
            handleBreak({Cause::BadMessage, describe(message->error())});
        else if (++messagesThisSecond_ > kMaxLinesPerSecond)
            handleBreak({Cause::BadMessage, "too many messages in a second"});
        else
            receive(**message);
    }
}

void KNavalBattlePeer::write(const Message& message)
{
    if (socket_ == nullptr || !socket_->isWritable())
        return;
    socket_->setSocketOption(QTcpSocket::LowDelayOption, 1);
    socket_->write(encode(message));
}

// The name starts its placing, so it comes last.
void KNavalBattlePeer::sendTerms()
{
    const battleship::Rules rules = control::battleshipRulesOf(*offer_);
    write(Options{rules.board, rules.fleet, rules.contact});
    write(Nickname{ownName_});
}

void KNavalBattlePeer::receive(const Message& message)
{
    constexpr std::size_t kMostEarlyMessages = 100;
    if (stage_ == Stage::Listening || stage_ == Stage::Dialling)
        meet(message);
    else if (stage_ == Stage::Offered && early_.size() < kMostEarlyMessages)
        early_.push_back(message);
    else if (stage_ == Stage::Offered || untaken() > kMaxLinesPerSecond)
        fail({Cause::BadMessage, "too many messages"});
    else
        translate(message);
}

void KNavalBattlePeer::meet(const Message& message)
{
    if (const auto* header = std::get_if<Header>(&message); header != nullptr && *header != Header{})
        return handleBreak({Cause::OtherVersion});
    if (const auto* options = std::get_if<Options>(&message);
        options != nullptr && stage_ == Stage::Dialling) {
        const battleship::Rules rules{options->board, options->fleet, options->contact};
        offer_ = adapted(control::newOffer(control::BattleshipOptions{.rules = rules}, false));
    }
    const auto* nickname = std::get_if<Nickname>(&message);
    if (nickname == nullptr)
        return;
    patience_.stop();
    const QString name = storage::plainName(nickname->name);
    other_ = {name.isEmpty() ? "KNavalBattle" : name};
    if (stage_ == Stage::Listening)
        return sit();
    if (!offer_)
        return fail({Cause::UnplayableRules});
    stage_ = Stage::Offered;
    offer_->host = other_;
    emit offered(*offer_);
}

void KNavalBattlePeer::accept()
{
    const auto answer = [this] {
        if (stage_ != Stage::Offered || socket_ == nullptr)
            return;
        sendTerms();
        sit();
    };
    QMetaObject::invokeMethod(this, answer, Qt::QueuedConnection);
}

void KNavalBattlePeer::sit()
{
    server_.close();
    stage_ = Stage::Seated;
    shipCount_ = control::battleshipRulesOf(*offer_).shipCount();
    setState(LinkState::Connected);
    emit seated(other_);
    for (const Message& message : std::exchange(early_, {}))
        receive(message);
}

void KNavalBattlePeer::translate(const Message& message)
{
    if (std::holds_alternative<FleetPlaced>(message)) {
        deliver(toMessage(Ready{}));
    } else if (const auto* fire = std::get_if<Fire>(&message)) {
        deliver(toMessage(net::Fire{{fire->cell}}));
    } else if (const auto* chat = std::get_if<Chat>(&message); chat != nullptr && !chat->text.isEmpty()) {
        deliver(net::Chat{chat->text});
    } else if (const auto* report = std::get_if<Report>(&message)) {
        battleship::Shot shot{report->cell, report->hit ? battleship::Answer::Hit : battleship::Answer::Miss};
        if (report->sunk) {
            shot = {report->cell, battleship::Answer::Sunk, battleship::Wreck{*report->sunk, kAnySlot}};
            ++theirWrecks_;
        }
        deliver(toMessage(Answers{{shot}}));
    }
}

void KNavalBattlePeer::send(const net::Message& message)
{
    const auto move = readBattleMessage(message, false);
    // Its own fleet is never shown: as the loser it has none left, and as the winner it does not notice.
    if (move && std::holds_alternative<Reveal>(*move))
        QMetaObject::invokeMethod(
            this, [this] { deliver(toMessage(Reveal{})); }, Qt::QueuedConnection);
    if (stage_ != Stage::Seated)
        return;
    if (move)
        sendMove(*move);
    else if (const auto* chat = std::get_if<net::Chat>(&message))
        write(Chat{ownName_, chat->text});
    else if (std::holds_alternative<Surrender>(message))
        narrate(ownName_ + " has surrendered. You win!");
    else if (std::holds_alternative<Abandon>(message))
        narrate(ownName_ + " has left the game.");
    else if (std::holds_alternative<Foul>(message))
        narrate("The game is over: your last shot or answer broke the rules.");
}

void KNavalBattlePeer::sendMove(const BattleMessage& move)
{
    if (std::holds_alternative<Ready>(move)) {
        write(FleetPlaced{});
    } else if (const auto* fire = std::get_if<net::Fire>(&move)) {
        write(Fire{fire->targets.front()});
    } else if (const auto* answers = std::get_if<Answers>(&move)) {
        const battleship::Shot& shot = answers->shots.front();
        Report report{shot.cell, shot.answer != battleship::Answer::Miss};
        if (shot.wreck)
            report.sunk = ownWrecks_.emplace_back(shot.wreck->ship);
        write(report);
        // It does not notice its own win in a connection's first game.
        if (shot.wreck && std::ssize(ownWrecks_) >= shipCount_)
            narrate("You have sunk the whole fleet. You win!");
    } else if (theirWrecks_ >= shipCount_) { // Only a winner says that the game is over.
        GameOver ending{std::get<Reveal>(move).ships};
        for (const battleship::Ship& wreck : ownWrecks_)
            std::erase(ending.afloat, wreck);
        write(ending);
    }
}

// It shows every line under the player's name, whichever comes with it.
void KNavalBattlePeer::narrate(const QString& news)
{
    write(Chat{"Gridfire", "[Gridfire] " + news});
}

void KNavalBattlePeer::handleBreak(const Failure& failure)
{
    if (stage_ == Stage::Listening)
        dropSocket();
    else if (stage_ == Stage::Dialling && failure.cause == Cause::LinkLost)
        fail({Cause::NobodyThere, toText(address_)});
    else
        fail(failure);
}

void KNavalBattlePeer::fail(const Failure& failure)
{
    close();
    emit failed(failure);
}

void KNavalBattlePeer::close()
{
    server_.close();
    dropSocket();
    setState(LinkState::Closed);
}

} // namespace gridfire::net::knavalbattle
