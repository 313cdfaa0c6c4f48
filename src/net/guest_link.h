#pragma once

#include "net/link.h"

#include <QPointer>
#include <QTcpSocket>

namespace gridfire::net {

/// Dials with the code to see the offer and fetch the seat key, and from then on with that key. Once it has
/// been seated it redials for as long as it lives.
class GuestLink : public Link {
public:
    /// A new game's link needs only an address and a code. It dials from the event loop.
    GuestLink(storage::SavedLink saved, Introduction own, const Timing& timing);

    void accept() override;
    void close() override;
    void saved() override;
    void reconnect(const Address& address) override;

protected:
    void lost(const std::optional<Failure>& why) override;

private:
    enum class Setback { NoListener, KeyRejected, Broke };

    bool accepted() const { return !link().identity.isNull(); }
    void dial();
    void knock();
    void follow(QTcpSocket* socket);
    void giveUpOn(QTcpSocket* socket, Setback setback, Timing::Span after = {});
    void stopDialling();
    void greet(Connection* connection, const Hello& hello);
    void receiveFromHost(const Frame& frame, const storage::Remote& host);
    void retry(Setback setback);

    QByteArray codeKey_;
    QPointer<QTcpSocket> socket_; ///< Until its handshake is done.
    QPointer<Connection> visit_;  ///< Until it carries the game.
    QUuid offered_;
    bool keyUnsaved_ = false;
    bool knocking_; ///< In a resumed game, until something listens at the host's address.
    QTimer redial_;
    Timing::Span wait_;
    QElapsedTimer sinceHeard_;
};

} // namespace gridfire::net
