#pragma once

#include <QString>
#include <QStringList>

#include <optional>

namespace gridfire::net {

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
std::optional<Address> parseAddress(const QString& text);

/// "gridfire://192.168.1.7:4000/#K7QM2-XW9TD"
QString toText(const Invitation& invitation);
std::optional<Invitation> parseInvitation(const QString& text);

/// Where others may reach this computer, the likeliest first. It ends with the loopback address.
QStringList ownAddresses();

} // namespace gridfire::net
