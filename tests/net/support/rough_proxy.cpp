#include "net/support/rough_proxy.h"

#include <QTcpSocket>
#include <QTimer>

namespace gridfire::test {

/// One direction of a connection. Deleting its parent cuts both, and loses whatever is on its way.
class RoughProxy::Stream : public QObject {
public:
    Stream(RoughProxy& proxy, QTcpSocket* from, QTcpSocket* to, QObject* connection)
        : QObject(connection), proxy_(proxy), from_(from), to_(to)
    {
        pause_.setSingleShot(true);
        pause_.callOnTimeout(this, &Stream::pass);
        connect(from, &QTcpSocket::readyRead, this, &Stream::wake);
        connect(from, &QTcpSocket::errorOccurred, this, &Stream::wake);
    }

private:
    void wake()
    {
        held_ += from_->readAll();
        if (!pause_.isActive())
            pause_.start(0);
    }

    void pass()
    {
        Random& random = proxy_.random_;
        const int fate = random.below(1000);
        if (held_.isEmpty()) {
            if (from_->state() == QAbstractSocket::UnconnectedState)
                parent()->deleteLater();
        } else if (fate < 6) {
            ++proxy_.harm_.cuts;
            parent()->deleteLater();
        } else if (fate < 16) {
            ++proxy_.harm_.stalls;
            pause_.start(fate == 6 ? proxy_.longestStall_ : std::chrono::milliseconds(random.below(20)));
        } else {
            const int whole = static_cast<int>(held_.size());
            const int part = fate < 500 ? 1 + random.below(whole) : whole;
            proxy_.harm_.splits += part < whole ? 1 : 0;
            to_->setSocketOption(QAbstractSocket::LowDelayOption, 1);
            to_->write(held_.left(part));
            to_->flush();
            held_.remove(0, part);
            pause_.start(0);
        }
    }

    RoughProxy& proxy_;
    QTcpSocket* from_;
    QTcpSocket* to_;
    QByteArray held_;
    QTimer pause_;
};

RoughProxy::RoughProxy(quint16 hostPort, Seed seed, std::chrono::milliseconds longestStall)
    : hostPort_(hostPort), random_(seed, "proxy"), longestStall_(longestStall)
{
    connect(this, &QTcpServer::newConnection, this, [this] {
        auto* connection = new QObject(this);
        QTcpSocket* guest = nextPendingConnection();
        auto* host = new QTcpSocket;
        // The streams are the first children, and so are gone before the sockets close.
        new Stream(*this, guest, host, connection);
        new Stream(*this, host, guest, connection);
        guest->setParent(connection);
        host->setParent(connection);
        host->connectToHost(QHostAddress::LocalHost, hostPort_);
    });
    listen(QHostAddress::LocalHost);
}

} // namespace gridfire::test
