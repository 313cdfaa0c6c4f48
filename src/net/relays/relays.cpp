#include "net/relays/relays.h"

#include <QHostAddress>
#include <QRegularExpression>
#include <QUrl>
#include <QWebSocket>

namespace gridfire::net {

Relay::Relay(QString url, const Timing& timing)
    : url_(std::move(url)), timing_(timing), redial_(timing.askRelayAgain, 30 * timing.askRelayAgain),
      askAgain_(2 * timing.askRelayAgain, 60 * timing.askRelayAgain)
{
    redial_.callOnTimeout(this, &Relay::dial);
    askAgain_.callOnTimeout(this, &Relay::ask);
    silence_.setSingleShot(true);
    silence_.setInterval(timing.handshake);
    silence_.callOnTimeout(this, [this] { hangUp({Cause::NoRelay}); });
    redial_.start(0);
}

Relay::~Relay()
{
    if (socket_ != nullptr)
        socket_->disconnect(this);
}

void Relay::dial()
{
    // Others may file larger events than a letter under an invitation's tag. Those are passed over unread.
    constexpr quint64 kLargestRelayMessage = 256 * 1024;
    socket_ = new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this);
    socket_->setMaxAllowedIncomingFrameSize(kLargestRelayMessage);
    socket_->setMaxAllowedIncomingMessageSize(kLargestRelayMessage);
    socket_->setReadBufferSize(2 * kLargestRelayMessage);
    connect(socket_, &QWebSocket::connected, this, &Relay::ask);
    connect(socket_, &QWebSocket::textMessageReceived, this, &Relay::read);
    connect(socket_, &QWebSocket::stateChanged, this, [this](QAbstractSocket::SocketState state) {
        if (state == QAbstractSocket::UnconnectedState)
            hangUp({Cause::NoRelay});
    });
    silence_.start();
    socket_->open(QUrl(url_));
}

void Relay::hangUp(const Failure& why)
{
    socket_->disconnect(this);
    std::exchange(socket_, nullptr)->deleteLater();
    silence_.stop();
    askAgain_.stop();
    askAgain_.reset();
    redial_.wait();
    trouble_ = why;
    emit lost();
}

void Relay::askSoon()
{
    askAgain_.reset();
    askAgain_.start(0);
}

void Relay::ask()
{
    if (socket_ == nullptr || socket_->state() != QAbstractSocket::ConnectedState)
        return;
    Interest interest;
    emit asking(interest);
    if (asked_ > 0)
        socket_->sendTextMessage(QString(R"(["CLOSE","%1"])").arg(asked_));
    socket_->sendTextMessage(subscribeFrame(QString::number(++asked_), interest));
    frames_ = 0;
    askAgain_.stop();
    silence_.start();
}

void Relay::expectAnswer()
{
    askAgain_.reset();
    if (askAgain_.remainingTimeAsDuration() > timing_.askRelayAgain) // Not if a new game is about to ask.
        askAgain_.wait();
}

void Relay::publish(const Event& event)
{
    socket_->sendTextMessage(publishFrame(event));
    socket_->flush(); // The player may quit at once.
}

void Relay::read(const QString& text)
{
    constexpr int kMostFramesPerAsk = 5000;
    if (++frames_ > kMostFramesPerAsk)
        return hangUp({Cause::NoRelay});
    const RelayFrame frame = readRelayFrame(text);
    if (const auto* event = std::get_if<Event>(&frame))
        emit found(*event);
    if (const auto* verdict = std::get_if<Verdict>(&frame))
        emit judged(*verdict);
    const auto* end = std::get_if<Listed>(&frame);
    if (end == nullptr || socket_ == nullptr || end->subscription != QString::number(asked_))
        return;
    if (end->refusal)
        return hangUp({Cause::RelayRefused, url_ + ": " + *end->refusal});
    silence_.stop();
    redial_.reset();
    trouble_.reset();
    askAgain_.wait();
    emit listed();
}

std::optional<QString> parseRelay(const QString& text)
{
    constexpr qsizetype kLongest = 100;
    const QUrl url((text.contains("://") ? "" : "wss://") + text.trimmed(), QUrl::StrictMode);
    // Encoded, so that no name can pass for another in the question that the player is asked.
    const QString spelt = url.toString(QUrl::FullyEncoded).remove(QRegularExpression("/+$"));
    if (!url.isValid() || (url.scheme() != "wss" && url.scheme() != "ws") || url.host().isEmpty() ||
        !url.userInfo().isEmpty() || url.hasFragment() || spelt.size() > kLongest)
        return std::nullopt;
    return spelt;
}

bool mayPropose(const QString& relay)
{
    const QUrl url(relay);
    return url.scheme() == "wss" || url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
}

void Relays::allowOnly(const QStringList& urls)
{
    if (std::exchange(allowed_, urls) != urls)
        emit changed();
}

std::shared_ptr<Relay> Relays::at(const QString& url)
{
    if (!allowed_.contains(url))
        return nullptr;
    auto relay = open_[url].lock();
    if (!relay)
        open_[url] = relay = std::make_shared<Relay>(url, timing_);
    return relay;
}

} // namespace gridfire::net
