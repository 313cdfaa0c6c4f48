#pragma once

#include "net/link.h"

#include <QPointer>

namespace gridfire::net {

/// Shows the offer to whoever has the code, hands a seat key to one who accepts, and seats whoever has that.
class HostLink : public Link {
public:
    /// A new game's link needs only an address, a code and an identity.
    HostLink(storage::SavedLink saved, Introduction own, Offer offer, const Timing& timing);
    ~HostLink() override { stopListening(); }

    std::optional<Failure> listen();

    QString invitation() const override;
    void accept() override {}
    void close() override;
    void saved() override;
    void reconnect(const Address& address) override;

private:
    class Listener;

    void lost(const std::optional<Failure>& why) override;
    /// Empty if the identity is none of this game's.
    QByteArray keyOf(QByteArrayView identity) const;
    /// Takes over the socket.
    void admit(QSslSocket* socket, const QByteArray& key);
    void stopListening();
    void showOffer(Connection* visitor, const Hello& hello);
    void dismissVisitors(const Connection* except);

    Offer offer_;
    QByteArray codeKey_;
    Listener* listener_ = nullptr;
    QList<QPointer<Connection>> visitors_; ///< All but the one that carries the game, oldest first.
    QPointer<Connection> welcomed_;        ///< Gets the key as soon as that is saved.
};

} // namespace gridfire::net
