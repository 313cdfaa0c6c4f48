#include "control/other_windows.h"

#include <QDir>
#include <QJsonDocument>
#include <QLocalSocket>
#include <QUuid>

namespace gridfire::control {
namespace {

constexpr std::chrono::milliseconds kLongestSilence(3000);
/// Also long enough for a crashed window's locks to have gone with its socket.
constexpr std::chrono::milliseconds kGathering(200);

/// Not in the data folder, since the path of a socket has to be short.
QString socketNamed(const QString& name)
{
    const QString folder = qEnvironmentVariable("XDG_RUNTIME_DIR");
    return (QFileInfo(folder).isDir() ? folder + '/' : QString()) + "gridfire-" + name;
}

void writeLine(QLocalSocket& socket, const QJsonObject& message)
{
    if (socket.state() != QLocalSocket::ConnectedState)
        return;
    socket.write(QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n');
    socket.flush();
}

} // namespace

OtherWindows::OtherWindows(const QString& dataFolder) : folder_(dataFolder + "/windows")
{
    for (QTimer* timer : {&patience_, &changes_, &leavings_}) {
        timer->setSingleShot(true);
        timer->setInterval(kGathering);
    }
    patience_.callOnTimeout(this, [this] { receiveAnswer({}); });
    changes_.callOnTimeout(this, &OtherWindows::changed);
    leavings_.callOnTimeout(this, &OtherWindows::left);
    server_.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&server_, &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket* socket = server_.nextPendingConnection())
            follow(socket);
    });
}

OtherWindows::~OtherWindows()
{
    for (QLocalSocket* socket : server_.findChildren<QLocalSocket*>())
        socket->disconnect(this);
    if (!entry_.isEmpty())
        QFile::remove(entry_);
}

// It enters its name before it looks for the others, so that two that start together do not miss each other.
void OtherWindows::join()
{
    if (!entry_.isEmpty())
        return;
    const QString own = QUuid::createUuid().toString(QUuid::Id128).right(16);
    entry_ = folder_ + '/' + own;
    if (QFile file(entry_);
        server_.listen(socketNamed(own)) && QDir().mkpath(folder_) && file.open(QIODevice::WriteOnly))
        file.write(server_.fullServerName().toUtf8());
    for (const QFileInfo& other : QDir(folder_).entryInfoList(QDir::Files)) {
        QFile file(other.filePath());
        if (other.fileName() == own || !file.open(QIODevice::ReadOnly) || file.size() == 0)
            continue;
        const QString name = QString::fromUtf8(file.readLine());
        auto* socket = new QLocalSocket(&server_);
        follow(socket);
        socket->connectToServer(name);
        if (socket->state() != QLocalSocket::UnconnectedState)
            continue;
        delete socket; // A crash has left the name behind.
        file.remove();
        if (name == socketNamed(other.fileName()))
            QLocalServer::removeServer(name);
    }
}

void OtherWindows::follow(QLocalSocket* socket)
{
    connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
        while (socket->canReadLine())
            receive(*socket, QJsonDocument::fromJson(socket->readLine()).object());
    });
    connect(socket, &QLocalSocket::disconnected, this, [this, socket] {
        socket->deleteLater();
        leavings_.start();
    });
}

void OtherWindows::receive(QLocalSocket& from, const QJsonObject& message)
{
    if (message.contains("answer")) {
        receiveAnswer(message["answer"].toObject());
    } else if (message.contains("question")) {
        if (const QJsonObject answer = answerer_(message["question"].toObject()); !answer.isEmpty())
            writeLine(from, {{"answer", answer}});
    } else if (!changes_.isActive()) {
        changes_.start();
    }
}

void OtherWindows::ask(const QJsonObject& question, Receiver then)
{
    join();
    receiver_ = std::move(then);
    patience_.start(server_.findChild<QLocalSocket*>() != nullptr ? kLongestSilence
                                                                  : std::chrono::milliseconds());
    tellAll({{"question", question}});
}

void OtherWindows::receiveAnswer(const QJsonObject& answer)
{
    patience_.stop();
    if (const Receiver receiver = std::exchange(receiver_, nullptr))
        receiver(answer);
}

void OtherWindows::tellAll(const QJsonObject& message)
{
    for (QLocalSocket* socket : server_.findChildren<QLocalSocket*>())
        writeLine(*socket, message);
}

} // namespace gridfire::control
