#pragma once

#include "net/message.h"
#include "net/support/table.h"
#include "net/tls.h"

#include <QSslPreSharedKeyAuthenticator>
#include <QSslSocket>

namespace gridfire::test {

/// Has a key, and writes whatever it likes.
class RawGuest : public QSslSocket {
public:
    RawGuest(const net::Address& address, const QByteArray& identity, const QByteArray& key)
    {
        net::secure(*this);
        connect(this, &QSslSocket::preSharedKeyAuthenticationRequired, this,
                [identity, key](QSslPreSharedKeyAuthenticator* asked) {
                    asked->setIdentity(identity);
                    asked->setPreSharedKey(key);
                });
        connect(this, &QSslSocket::readyRead, this, [this] { heard_ += readAll(); });
        connectToHostEncrypted(address.host, address.port);
    }

    explicit RawGuest(const net::Invitation& invitation)
        : RawGuest(invitation.address, net::kCodeIdentity.toByteArray(), net::keyFromCode(invitation.code))
    {
    }
    ~RawGuest() override { QObject::disconnect(this, nullptr, this, nullptr); }

    static QByteArray hello()
    {
        return net::encodeFrame(net::Hello{control::introduce(storage::Person{"Mal"})}) + '\n';
    }
    const QByteArray& heard() const { return heard_; }
    [[nodiscard]] bool isDropped() const
    {
        return eventually([this] { return state() == UnconnectedState; });
    }

private:
    QByteArray heard_;
};

} // namespace gridfire::test
