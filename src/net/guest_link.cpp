#include "net/link.h"
#include "net/tls.h"

#include <QElapsedTimer>
#include <QNetworkProxy>
#include <QPointer>
#include <QSslPreSharedKeyAuthenticator>
#include <QSslSocket>

namespace gridfire::net {
namespace {

class GuestLink : public Link {
public:
    GuestLink(storage::SavedLink saved, Introduction own, const Timing& timing)
        : Link(std::move(saved), kGuestSeat, std::move(own), timing), offered_(link().identity),
          knocking_(link().codeSpent), redial_(timing.firstRedial, timing.ping)
    {
        redial_.callOnTimeout(this, &GuestLink::dial);
        GuestLink::reconnect({link().address, link().port});
    }

    void accept() override
    {
        if (accepted() || offered_.isNull())
            return;
        link().identity = offered_;
        if (visit_)
            visit_->send(Accept{});
    }

    void close() override
    {
        if (visit_ && !accepted() && !offered_.isNull())
            visit_->send(Decline{});
        stopDialling();
        Link::close();
    }

    void saved() override
    {
        Link::saved();
        if (std::exchange(keyUnsaved_, false) && state() != LinkState::Closed)
            redial_.start(0);
    }

    void reconnect(const Address& address) override
    {
        stopDialling();
        hangUp();
        link().address = address.host;
        link().port = address.port;
        redial_.reset();
        sinceHeard_.start();
        setState(link().codeSpent ? LinkState::Interrupted : LinkState::Waiting);
        redial_.start(0);
    }

private:
    enum class Setback { NoListener, KeyRejected, Broke };

    bool accepted() const { return !link().identity.isNull(); }

    void lost(const std::optional<Failure>& why) override
    {
        if (why)
            return fail(*why);
        if (!offered_.isNull())
            sinceHeard_.start();
        retry(Setback::Broke);
    }

    void dial()
    {
        stopDialling();
        if (knocking_)
            return knock();
        if (const auto failure = tlsFailure())
            return fail(*failure);
        if (link().key.isEmpty() && codeKey_.isEmpty())
            codeKey_ = keyFromCode(link().code);
        auto* socket = new QSslSocket(this);
        follow(socket);
        secure(*socket);
        connect(socket, &QSslSocket::preSharedKeyAuthenticationRequired, this,
                [this](QSslPreSharedKeyAuthenticator* asked) {
                    const bool byCode = link().key.isEmpty();
                    asked->setIdentity(byCode ? kCodeIdentity.toByteArray() : seatIdentity(link().identity));
                    asked->setPreSharedKey(byCode ? codeKey_ : link().key);
                });
        connect(socket, &QSslSocket::encrypted, this, [this, socket] {
            socket_ = nullptr;
            socket->disconnect(this);
            Connection* connection = open(socket);
            visit_ = connection;
            connect(connection, &Connection::ended, this, &GuestLink::lost);
            connect(connection, &Connection::greeted, this,
                    [this, connection](const Hello& hello) { greet(connection, hello); });
        });
        connect(socket, &QSslSocket::alertReceived, this,
                [this, socket](QSsl::AlertLevel, QSsl::AlertType type) {
                    if (type == QSsl::AlertType::BadRecordMac || type == QSsl::AlertType::DecryptError ||
                        type == QSsl::AlertType::UnknownPskIdentity)
                        giveUpOn(socket, Setback::KeyRejected);
                });
        socket->connectToHostEncrypted(link().address, link().port);
    }

    // Loading OpenSSL takes megabytes, which a launch need not spend on a friend who is away.
    void knock()
    {
        auto* socket = new QTcpSocket(this);
        follow(socket);
        socket->setProxy(QNetworkProxy::NoProxy);
        connect(socket, &QTcpSocket::connected, this, [this] {
            knocking_ = false;
            redial_.start(0);
        });
        socket->connectToHost(link().address, link().port);
    }

    void follow(QTcpSocket* socket)
    {
        socket_ = socket;
        connect(socket, &QTcpSocket::errorOccurred, this, [this, socket](QAbstractSocket::SocketError error) {
            const bool absent = error == QAbstractSocket::ConnectionRefusedError ||
                                error == QAbstractSocket::HostNotFoundError;
            giveUpOn(socket, absent ? Setback::NoListener : Setback::Broke);
        });
        giveUpOn(socket, Setback::NoListener, timing().handshake);
    }

    // From the event loop, since a socket cannot be torn down from within its own handshake.
    void giveUpOn(QTcpSocket* socket, Setback setback, Timing::Span after = {})
    {
        QTimer::singleShot(after, socket, [this, socket, setback] {
            if (socket_ == socket)
                retry(setback);
        });
    }

    void stopDialling()
    {
        redial_.stop();
        if (const QPointer<QTcpSocket> socket = std::exchange(socket_, nullptr)) {
            socket->disconnect(this);
            socket->deleteLater();
        }
        if (visit_)
            std::exchange(visit_, nullptr)->dismiss();
    }

    void greet(Connection* connection, const Hello& hello)
    {
        if (!sharesRules(hello.from))
            return connection->refuse({Cause::OtherVersion});
        redial_.reset();
        if (link().key.isEmpty()) {
            connect(connection, &Connection::received, this,
                    [this, host = hello.from.who](const Frame& frame) { receiveFromHost(frame, host); });
            return;
        }
        visit_ = nullptr;
        carryOn(connection, hello);
    }

    void receiveFromHost(const Frame& frame, const storage::Remote& host)
    {
        const auto* offer = std::get_if<Offer>(&frame);
        const auto* welcome = std::get_if<Welcome>(&frame);
        if (offer != nullptr && offered_.isNull()) {
            offered_ = offer->game;
            Offer whole = *offer;
            whole.host = host;
            emit offered(whole);
        } else if (offer != nullptr && offer->game == offered_) {
            if (accepted())
                visit_->send(Accept{});
        } else if (welcome != nullptr && accepted()) {
            stopDialling();
            sinceHeard_.start();
            link().key = welcome->key;
            keyUnsaved_ = true;
            emit savedLinkChanged();
        } else {
            visit_->refuse({Cause::BadMessage, "expected the offer, and after accepting it a welcome"});
        }
    }

    void retry(Setback setback)
    {
        stopDialling();
        const QString address = toText(Address{link().address, link().port});
        if (!link().codeSpent) {
            if (setback == Setback::KeyRejected && link().key.isEmpty())
                return fail({Cause::WrongCode});
            if (setback == Setback::KeyRejected) // A later acceptance has replaced it.
                link().key.clear();
            else if ((setback == Setback::NoListener && offered_.isNull()) ||
                     sinceHeard_.hasExpired(timing().handshake.count()))
                return fail({Cause::NobodyThere, address});
        }
        redial_.wait();
        if (link().codeSpent && setback != Setback::Broke)
            emit troubled(
                {setback == Setback::KeyRejected ? Cause::SeatUnknown : Cause::NobodyThere, address});
    }

    QByteArray codeKey_;
    QPointer<QTcpSocket> socket_; ///< Until its handshake is done.
    QPointer<Connection> visit_;  ///< Until it carries the game.
    QUuid offered_;
    bool keyUnsaved_ = false;
    bool knocking_; ///< In a resumed game, until something listens at the host's address.
    Backoff redial_;
    QElapsedTimer sinceHeard_;
};

} // namespace

std::unique_ptr<Peer> makeGuestLink(storage::SavedLink saved, Introduction own, const Timing& timing)
{
    return std::make_unique<GuestLink>(std::move(saved), std::move(own), timing);
}

} // namespace gridfire::net
