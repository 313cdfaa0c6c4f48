#include "battleship/knavalbattle/knavalbattle_peer.h"

#include "battleship/knavalbattle/channel.h"
#include "battleship/knavalbattle/terms.h"
#include "battleship/network/battleship_network.h"

#include <QNetworkProxy>
#include <QTcpSocket>

namespace gridfire::net::knavalbattle {

KNavalBattlePeer::KNavalBattlePeer(QString ownName, const Timing& timing) : ownName_(std::move(ownName))
{
    patience_.setSingleShot(true);
    patience_.setInterval(timing.handshake);
    patience_.callOnTimeout(this, [this] { handleBreak({Cause::LinkLost}); });
    server_.setProxy(QNetworkProxy::NoProxy);
    connect(&server_, &QTcpServer::newConnection, this, &KNavalBattlePeer::admit);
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
    peer->channel_->send(Header{});
    return peer;
}

QString KNavalBattlePeer::invitation() const
{
    return server_.isListening() ? invitationTo(address_) : QString();
}

// A newcomer takes the place of whoever has said nothing so far, so that silence keeps nobody out.
void KNavalBattlePeer::admit()
{
    while (QTcpSocket* socket = server_.nextPendingConnection()) {
        use(socket);
        channel_->send(Header{});
        sendTerms();
    }
}

void KNavalBattlePeer::use(QTcpSocket* socket)
{
    dropChannel();
    channel_ = new Channel(socket, this);
    connect(channel_, &Channel::received, this, &KNavalBattlePeer::receive);
    connect(channel_, &Channel::broke, this, &KNavalBattlePeer::handleBreak);
    patience_.start();
}

void KNavalBattlePeer::dropChannel()
{
    patience_.stop();
    if (Channel* channel = std::exchange(channel_, nullptr)) {
        channel->close();
        channel->deleteLater();
    }
}

// The name starts its placing, so it comes last.
void KNavalBattlePeer::sendTerms()
{
    const battleship::Rules rules = control::battleshipRulesOf(*offer_);
    channel_->send(Options{rules.board, rules.fleet, rules.contact});
    channel_->send(Nickname{ownName_});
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
    else if (auto translated = interpreter_->incoming(message))
        deliver(*std::move(translated));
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
        if (stage_ != Stage::Offered || channel_ == nullptr)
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
    interpreter_.emplace(ownName_, control::battleshipRulesOf(*offer_).shipCount());
    setState(LinkState::Connected);
    emit seated(other_);
    for (const Message& message : std::exchange(early_, {}))
        receive(message);
}

void KNavalBattlePeer::send(const net::Message& message)
{
    // Its own fleet is never shown: as the loser it has none left, and as the winner it does not notice.
    if (const auto move = readBattleMessage(message, false); move && std::holds_alternative<Reveal>(*move))
        QMetaObject::invokeMethod(
            this, [this] { deliver(toMessage(Reveal{})); }, Qt::QueuedConnection);
    if (channel_ == nullptr || !interpreter_)
        return;
    for (const Message& translated : interpreter_->outgoing(message))
        channel_->send(translated);
}

void KNavalBattlePeer::handleBreak(const Failure& failure)
{
    if (stage_ == Stage::Listening)
        dropChannel();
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
    dropChannel();
    setState(LinkState::Closed);
}

} // namespace gridfire::net::knavalbattle
