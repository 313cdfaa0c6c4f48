#include "battleship/knavalbattle/knavalbattle_peer.h"
#include "battleship/network/battleship_network.h"
#include "support/suite.h"

#include <QNetworkProxy>
#include <QTcpServer>

namespace gridfire::net::knavalbattle {

class ProxyTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy); }

    void aLinkIsDirectWhateverProxyIsSet()
    {
        QTcpServer proxy;
        QTcpServer host;
        QVERIFY(proxy.listen(QHostAddress::LocalHost) && host.listen(QHostAddress::LocalHost));
        QNetworkProxy::setApplicationProxy({QNetworkProxy::HttpProxy, "127.0.0.1", proxy.serverPort()});

        // Qt spares loopback addresses by itself. This one leads to loopback too, but is not spared.
        const auto guest = net::knavalbattle::join({"0.0.0.0", host.serverPort()}, "Bob");
        QTRY_VERIFY(host.hasPendingConnections());
        QVERIFY(!proxy.hasPendingConnections());

        // Only the system itself can say that the port is taken, so nothing listens beyond loopback.
        const Offer offer = adapted(control::newOffer(control::BattleshipOptions{}, false)).value();
        const auto second = net::knavalbattle::host(offer, "Ann", {{}, host.serverPort()});
        QVERIFY(!second && second.error().cause == Cause::PortTaken);
    }
};

GRIDFIRE_SUITE(ProxyTest)

} // namespace gridfire::net::knavalbattle

#include "proxy_test.moc"
