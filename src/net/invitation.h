#pragma once

#include <QStringList>

#include <optional>

namespace gridfire::net {

inline constexpr QLatin1String kScheme("gridfire");

struct Address {
    QString host;     ///< A name or an IP address. To listen on: an IP address, or empty for all.
    quint16 port = 0; ///< To listen on: 0 for any that is free.

    friend bool operator==(const Address&, const Address&) = default;
};

struct Invitation {
    Address address;
    QString code; ///< As parseCode() gives it.

    friend bool operator==(const Invitation&, const Invitation&) = default;
};

/// Ten characters of Crockford's base 32, from the system's random source.
QString newCode();
/// Reads a code whatever its case, spaces or dashes, with O for 0 and I or L for 1.
std::optional<QString> parseCode(const QString& text);
/// "K7QM2-XW9TD"
QString shownCode(const QString& code);

/// "192.168.1.7:4000", "[::1]:4000"
QString toText(const Address& address);

/// "gridfire://192.168.1.7:4000/#K7QM2-XW9TD"
QString toText(const Invitation& invitation);

struct InvitationParts {
    std::optional<Address> address;
    std::optional<QString> code;
};

/// Finds what it can in a text, which may be a friend's whole message: a link, even one that a messenger has
/// escaped, or an address and a code, or only one of those.
InvitationParts readInvitation(const QString& text);
/// Nothing unless the text has both parts.
std::optional<Invitation> parseInvitation(const QString& text);
/// The address in another program's link, "SCHEME://HOST[:PORT]", anywhere in the text.
std::optional<Address> findLink(const QString& text, const QString& scheme, quint16 usualPort);

/// One address of one of this computer's network adapters.
struct AdapterAddress {
    QString adapter;
    bool live = false; ///< The adapter is up, and has a cable or a signal.
    QString address;
};
QList<AdapterAddress> adapterAddresses();

/// Where others may reach a host that listens on `listenHost`, the likeliest first. If that stands for all
/// addresses, the list ends with the loopback address.
QStringList ownAddresses(const QString& listenHost = {},
                         const QList<AdapterAddress>& all = adapterAddresses());
/// Whether it is this computer's address on a live network that other computers can be on.
bool othersCanReach(const QString& host, const QList<AdapterAddress>& all = adapterAddresses());

} // namespace gridfire::net
