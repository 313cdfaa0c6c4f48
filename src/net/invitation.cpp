#include "net/invitation.h"

#include <QNetworkInterface>
#include <QRandomGenerator>
#include <QUrl>

#include <algorithm>

namespace gridfire::net {
namespace {

constexpr QLatin1String kCodeAlphabet("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
constexpr int kCodeLength = 10;
constexpr QLatin1String kScheme("gridfire");

std::optional<Address> addressIn(const QUrl& url)
{
    if (!url.isValid() || url.host().isEmpty() || url.port() <= 0 || !url.userInfo().isEmpty() ||
        url.path().size() > 1)
        return std::nullopt;
    return Address{url.host(), static_cast<quint16>(url.port())};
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

std::optional<Address> parseAddress(const QString& text)
{
    return addressIn(QUrl("//" + text.trimmed()));
}

QString toText(const Invitation& invitation)
{
    return kScheme + "://" + toText(invitation.address) + "/#" + shownCode(invitation.code);
}

std::optional<Invitation> parseInvitation(const QString& text)
{
    const QUrl url(text.trimmed());
    const auto address = addressIn(url);
    const auto code = parseCode(url.fragment(QUrl::FullyDecoded));
    if (url.scheme() != kScheme || !address || !code)
        return std::nullopt;
    return Invitation{*address, *code};
}

QStringList ownAddresses()
{
    QList<QHostAddress> addresses = QNetworkInterface::allAddresses();
    addresses.removeIf([](const QHostAddress& each) { return each.isLoopback() || each.isLinkLocal(); });
    std::ranges::stable_sort(addresses, {}, &QHostAddress::protocol);
    addresses << QHostAddress(QHostAddress::LocalHost);
    QStringList texts;
    for (const QHostAddress& address : std::as_const(addresses))
        texts << address.toString();
    return texts;
}

} // namespace gridfire::net
