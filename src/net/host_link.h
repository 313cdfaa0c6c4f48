#pragma once

#include "net/link.h"
#include "net/listener.h"

#include <QPointer>

namespace gridfire::net {

/// Shows the offer to whoever has the code, hands a seat key to one who accepts, and seats whoever has that.
class HostLink : public Link, private Listener::Host {
public:
    /// A new game's link needs only an address, a code and an identity.
    HostLink(storage::SavedLink saved, Introduction own, Offer offer, const Timing& timing);
    ~HostLink() override { stopListening(); }

    std::optional<Failure> listen();
    const Listener& listener() const { return *listener_; }

    QString invitation() const override;
    void accept() override {}
    void close() override;
    void saved() override;
    void reconnect(const Address& address) override;

protected:
    void lost(const std::optional<Failure>& why) override;

private:
    QByteArray keyOf(const QByteArray& identity) const override;
    void admit(QSslSocket* socket, const QByteArray& key) override;
    void stopListening();
    void showOffer(Connection* visitor, const Hello& hello);
    void dismissVisitors(const Connection* except);

    Offer offer_;
    QByteArray codeKey_;
    Listener* listener_ = nullptr;
    QList<QPointer<Connection>>
        visitors_;                  ///< Every connection but the one that carries the game, oldest first.
    QPointer<Connection> welcomed_; ///< Gets the key as soon as that is saved.
};

} // namespace gridfire::net
