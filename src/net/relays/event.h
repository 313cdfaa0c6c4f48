#pragma once

#include <QStringList>

#include <optional>
#include <variant>

// As much of Nostr (NIP-01 and NIP-78) as it takes to leave a letter at a relay, and to fetch one.
namespace gridfire::net {

/// An addressable event: a relay keeps the latest for each author and tag.
struct Event {
    QByteArray author;
    qint64 createdAt = 0; ///< In seconds since 1970.
    QString tag;
    QString content;
    QByteArray signature;

    QByteArray id() const;
    bool isSigned() const;

    friend bool operator==(const Event&, const Event&) = default;
};

/// The public key of a signing key.
QByteArray authorOf(const QByteArray& signingKey);
Event signEvent(const QByteArray& signingKey, qint64 createdAt, const QString& tag, const QString& content);

/// The events that a client asks for: any with one of the authors or one of the tags.
struct Interest {
    QStringList authors; ///< In hexadecimal.
    QStringList tags;
};

QString publishFrame(const Event& event);
QString subscribeFrame(const QString& subscription, const Interest& interest);

/// A relay's answer to an event.
struct Verdict {
    QByteArray event;
    bool accepted = false;
    QString reason; ///< On one line. It starts with a word such as "rate-limited:".
};

/// A subscription has had every stored event, or is refused.
struct Listed {
    QString subscription;
    std::optional<QString> refusal;
};

using RelayFrame = std::variant<std::monostate, Event, Verdict, Listed>;

/// Reads any text at all. An event's signature is not checked yet.
RelayFrame readRelayFrame(const QString& text);

} // namespace gridfire::net
