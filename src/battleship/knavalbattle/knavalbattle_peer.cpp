#include "battleship/knavalbattle/knavalbattle_peer.h"

#include "battleship/knavalbattle/wire.h"
#include "battleship/network/battleship_network.h"
#include "battleship/network/messages.h"
#include "control/session/offers.h"
#include "net/link.h"

#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>

namespace gridfire::net::knavalbattle {
namespace {

class KNavalBattleLink : public Peer {
public:
    explicit KNavalBattleLink(QString ownName) : ownName_(std::move(ownName))
    {
        patience_.setSingleShot(true);
        patience_.setInterval(Timing().handshake);
        patience_.callOnTimeout(this, [this] { handleBreak({Cause::LinkLost}); });
        // After a long read, or while a dialog is open, it looks at what it has only when another byte comes.
        nudge_.callOnTimeout(this, [this] {
            if (socket_->state() == QTcpSocket::ConnectedState && socket_->bytesToWrite() == 0)
                socket_->write("\n");
        });
        // A newcomer takes the place of whoever has said nothing so far, so that silence keeps nobody out.
        connect(&server_, &QTcpServer::newConnection, this, [this] {
            while (QTcpSocket* socket = server_.nextPendingConnection()) {
                use(socket);
                write(Header{});
                sendTerms();
            }
        });
    }

    std::optional<Failure> listen(const Offer& offer, const Address& listenOn)
    {
        if (auto failure = listenAt(server_, listenOn))
            return failure;
        address_ = {ownAddresses(listenOn.host).first(), server_.serverPort()};
        stage_ = Stage::Listening;
        offer_ = offer;
        return std::nullopt;
    }

    void dial(const Address& address)
    {
        address_ = address;
        use(new QTcpSocket);
        socket_->setProxy(QNetworkProxy::NoProxy);
        socket_->connectToHost(address.host, address.port);
        write(Header{});
    }

    storage::Protocol protocol() const override { return storage::Protocol::KNavalBattle; }
    Abilities abilities() const override { return {}; }
    QString invitation() const override { return server_.isListening() ? invitationTo(address_) : QString(); }

    void accept() override
    {
        const auto answer = [this] {
            if (stage_ != Stage::Offered || socket_ == nullptr)
                return;
            sendTerms();
            sit();
        };
        QMetaObject::invokeMethod(this, answer, Qt::QueuedConnection);
    }

    void close() override
    {
        server_.close();
        dropSocket();
        setState(LinkState::Closed);
    }

    void send(const net::Message& message) override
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

private:
    enum class Stage { Listening, Dialling, Offered, Seated };

    void use(QTcpSocket* socket)
    {
        dropSocket();
        socket_ = socket;
        socket->setParent(this);
        socket->setReadBufferSize(kMaxMessageBytes);
        connect(socket, &QTcpSocket::readyRead, this, &KNavalBattleLink::read);
        const auto lose = [this, socket] {
            if (socket == socket_)
                handleBreak({Cause::LinkLost});
        };
        connect(socket, &QTcpSocket::errorOccurred, socket, lose, Qt::QueuedConnection);
        reader_ = {};
        incoming_ = {};
        nudge_.start(std::chrono::seconds(1));
        patience_.start();
    }

    void dropSocket()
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

    void read()
    {
        reader_.feed(socket_->readAll());
        while (const auto message = socket_ != nullptr ? reader_.next() : std::nullopt) {
            if (!*message)
                handleBreak({Cause::BadMessage, message->error()});
            else if (!incoming_.admits(kMaxLinesPerSecond))
                handleBreak({Cause::BadMessage, "too many messages in a second"});
            else
                receive(**message);
        }
    }

    void write(const Message& message)
    {
        if (socket_ == nullptr || !socket_->isWritable())
            return;
        socket_->setSocketOption(QTcpSocket::LowDelayOption, 1);
        socket_->write(encode(message));
    }

    // The name starts its placing, so it comes last.
    void sendTerms()
    {
        const battleship::Rules rules = control::battleshipRulesOf(*offer_);
        write(Options{rules.board, rules.fleet, rules.contact});
        write(Nickname{ownName_});
    }

    void receive(const Message& message)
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

    void meet(const Message& message)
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

    void sit()
    {
        server_.close();
        stage_ = Stage::Seated;
        shipCount_ = control::battleshipRulesOf(*offer_).shipCount();
        setState(LinkState::Connected);
        emit seated(other_);
        for (const Message& message : std::exchange(early_, {}))
            receive(message);
    }

    void translate(const Message& message)
    {
        if (std::holds_alternative<FleetPlaced>(message)) {
            deliver(toMessage(Ready{}));
        } else if (const auto* fire = std::get_if<Fire>(&message)) {
            deliver(toMessage(net::Fire{{fire->cell}}));
        } else if (const auto* chat = std::get_if<Chat>(&message); chat != nullptr && !chat->text.isEmpty()) {
            deliver(net::Chat{chat->text});
        } else if (const auto* report = std::get_if<Report>(&message)) {
            battleship::Shot shot{report->cell,
                                  report->hit ? battleship::Answer::Hit : battleship::Answer::Miss};
            if (report->sunk) {
                shot = {report->cell, battleship::Answer::Sunk, battleship::Wreck{*report->sunk, kAnySlot}};
                ++theirWrecks_;
            }
            deliver(toMessage(Answers{{shot}}));
        }
    }

    void sendMove(const BattleMessage& move)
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

    // What it has no message for, or fails to notice, its player is told by chat.
    // It shows every line under the player's name, whichever comes with it.
    void narrate(const QString& news) { write(Chat{"Gridfire", "[Gridfire] " + news}); }

    void handleBreak(const Failure& failure)
    {
        if (stage_ == Stage::Listening)
            dropSocket();
        else if (stage_ == Stage::Dialling && failure.cause == Cause::LinkLost)
            fail({Cause::NobodyThere, toText(address_)});
        else
            fail(failure);
    }

    void fail(const Failure& failure)
    {
        close();
        emit failed(failure);
    }

    QString ownName_;
    Address address_;
    Stage stage_ = Stage::Dialling;
    QTcpServer server_;
    QTcpSocket* socket_ = nullptr;
    Reader reader_;
    Meter incoming_;
    QTimer nudge_;
    QTimer patience_; ///< Runs until the other side has given its name.
    std::optional<Offer> offer_;
    storage::Remote other_;
    std::vector<Message> early_; ///< What came while the offer was being thought over.
    int shipCount_ = 0;
    battleship::Fleet ownWrecks_;
    int theirWrecks_ = 0;
};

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

Result<std::unique_ptr<Peer>, Failure> host(const Offer& offer, const QString& ownName,
                                            const Address& listenOn)
{
    if (adapted(offer) != offer)
        return Failure{Cause::UnplayableRules};
    auto peer = std::make_unique<KNavalBattleLink>(ownName);
    if (const auto failure = peer->listen(offer, listenOn))
        return *failure;
    return std::unique_ptr<Peer>(std::move(peer));
}

std::unique_ptr<Peer> join(const Address& address, const QString& ownName)
{
    auto peer = std::make_unique<KNavalBattleLink>(ownName);
    peer->dial(address);
    return peer;
}

} // namespace gridfire::net::knavalbattle
