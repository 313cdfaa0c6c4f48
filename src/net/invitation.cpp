#include "net/invitation.h"

#include <QNetworkInterface>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace gridfire::net {
namespace {

constexpr QLatin1String kCodeAlphabet("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
constexpr int kCodeLength = 10;

/// Undoes what messengers do to a link.
QString unescaped(QString text)
{
    for (const QChar character : QStringView(u"# :/[]"))
        text.replace(QString::fromLatin1(QUrl::toPercentEncoding(character)), character, Qt::CaseInsensitive);
    text.removeIf([](QChar each) { return each.category() == QChar::Other_Format; });
    return text;
}

QRegularExpressionMatch search(const QString& pattern, const QString& text)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption)
        .match(text);
}

/// A name that is only digits is more likely the hour of "12:30".
constexpr QLatin1String kHostPattern(R"((?<host>\[[0-9a-f:.]+(?:%[\w.\-]+)?\]|(?!\d+:)\w(?:[\w.\-]*\w)?))");

std::optional<Address> addressIn(const QRegularExpressionMatch& match, quint16 usualPort = 0)
{
    const QUrl url("//" + match.captured("host"));
    const QString digits = match.captured("port");
    const quint16 port = digits.isEmpty() ? usualPort : digits.toUShort();
    return url.host().isEmpty() || port == 0 ? std::nullopt : std::optional(Address{url.host(), port});
}

bool sharedWithOthers(const AdapterAddress& own)
{
    // These lead only to containers and virtual machines on this computer.
    static const QRegularExpression inward(
        "^(docker|podman|cni|veth|virbr|lx[cd]br|vmnet|vboxnet|br-[0-9a-f]{12}$)");
    const QHostAddress address(own.address);
    return own.live && !address.isLoopback() && !address.isLinkLocal() && !own.adapter.contains(inward);
}

} // namespace

QString newCode()
{
    QString code;
    while (code.size() < kCodeLength)
        code += kCodeAlphabet[QRandomGenerator::system()->bounded(kCodeAlphabet.size())];
    return code;
}

std::optional<QString> parseCode(const QString& text)
{
    QString code = text.toUpper().replace('O', '0').replace('I', '1').replace('L', '1');
    code.removeIf([](QChar each) { return each.isSpace() || each.category() == QChar::Punctuation_Dash; });
    const auto known = [](QChar each) { return kCodeAlphabet.contains(each); };
    return code.size() == kCodeLength && std::ranges::all_of(code, known) ? std::optional(code)
                                                                          : std::nullopt;
}

QString shownCode(const QString& code)
{
    return code.left(kCodeLength / 2) + '-' + code.mid(kCodeLength / 2);
}

QString toText(const Address& address)
{
    QUrl url;
    url.setHost(address.host);
    url.setPort(address.port);
    return url.authority();
}

QString toText(const Invitation& invitation)
{
    return kScheme + "://" + toText(invitation.address) + "/#" + shownCode(invitation.code);
}

InvitationParts readInvitation(const QString& text)
{
    const QString plain = unescaped(text);
    // A link counts for more than whatever else looks like an address, and another scheme's link for nothing.
    const QString link = kScheme + QString("://");
    const QString start = plain.contains(link, Qt::CaseInsensitive) ? link : QString(R"((?<![\w.@/\-]))");
    const auto place = search(start + kHostPattern + R"(:(?<port>[0-9]+)(?!\.?[0-9]))", plain);
    const QString after = place.hasMatch() ? plain.mid(place.capturedEnd()) : plain;
    const QString before = place.hasMatch() ? plain.left(place.capturedStart()) : QString();

    // Among other words, only the form that the host's page shows is taken for a code.
    const QString shown = R"((?<![0-9a-z])([0-9a-z]{5}\p{Pd}[0-9a-z]{5})(?![0-9a-z]))";
    for (const auto& match : {search(R"(^/?#((?:[0-9a-z][\s\p{Pd}]*){9}[0-9a-z])(?![0-9a-z]))", after),
                              search(R"(^[\s/#,;]*+([0-9a-z\s\p{Pd}]+)\W*$)", after), search(shown, after),
                              search(shown, before)}) {
        if (const auto code = parseCode(match.captured(1)))
            return {addressIn(place), code};
    }
    return {addressIn(place), std::nullopt};
}

std::optional<Invitation> parseInvitation(const QString& text)
{
    const auto [address, code] = readInvitation(text);
    return address && code ? std::optional(Invitation{*address, *code}) : std::nullopt;
}

std::optional<Address> findLink(const QString& text, const QString& scheme, quint16 usualPort)
{
    return addressIn(search(scheme + "://" + kHostPattern + "(?::(?<port>[0-9]+))?", unescaped(text)),
                     usualPort);
}

QList<AdapterAddress> adapterAddresses()
{
    QList<AdapterAddress> all;
    for (const QNetworkInterface& adapter : QNetworkInterface::allInterfaces()) {
        const bool live = adapter.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning);
        for (const QNetworkAddressEntry& entry : adapter.addressEntries())
            all.append({adapter.name(), live, entry.ip().toString()});
    }
    return all;
}

QStringList ownAddresses(const QString& listenHost, const QList<AdapterAddress>& all)
{
    const QHostAddress listening(listenHost);
    const bool onlyIp4 = listening == QHostAddress::AnyIPv4;
    const bool onlyIp6 = listening == QHostAddress::AnyIPv6;
    if (!listenHost.isEmpty() && !onlyIp4 && !onlyIp6)
        return {listenHost};
    QStringList ip4;
    QStringList ip6;
    for (const AdapterAddress& own : all) {
        if (sharedWithOthers(own))
            (own.address.contains(':') ? ip6 : ip4) << own.address;
    }
    if (onlyIp6)
        return ip6 << "::1";
    return (onlyIp4 ? ip4 : ip4 + ip6) << "127.0.0.1";
}

bool othersCanReach(const QString& host, const QList<AdapterAddress>& all)
{
    return std::ranges::any_of(all, [wanted = QHostAddress(host)](const AdapterAddress& own) {
        return QHostAddress(own.address) == wanted && sharedWithOthers(own);
    });
}

} // namespace gridfire::net
