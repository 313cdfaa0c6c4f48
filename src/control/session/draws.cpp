#include "control/session/draws.h"

#include "net/offer.h"
#include "net/tls.h"
#include "record/text.h"

#include <QMessageAuthenticationCode>
#include <QtEndian>

namespace gridfire::control {
namespace {

QByteArray ownNumber(const storage::Exchange& exchange, int draw)
{
    return QMessageAuthenticationCode::hash(QByteArray::number(draw), exchange.luckSecret,
                                            QCryptographicHash::Sha256);
}

/// It names the game, the seat and the draw, so that nobody can hand back the other side's own.
QString numberDigest(const storage::Record& record, Seat seat, int draw, const QByteArray& number)
{
    const QString text = QString("gridfire number %1 %2 %3 %4")
                             .arg(record.header.id.toString(QUuid::WithoutBraces),
                                  storage::toQString(storage::kSeatNames[seat]), QString::number(draw),
                                  QString::fromLatin1(number.toHex()));
    return QString::fromLatin1(QCryptographicHash::hash(text.toLatin1(), QCryptographicHash::Sha256).toHex());
}

QString ownDigest(const storage::Record& record, int draw)
{
    return numberDigest(record, viewingSeat(record.seats), draw, ownNumber(record.network->exchange, draw));
}

} // namespace

net::Commit commitToNumbers(storage::Record& record)
{
    record.network->exchange.luckSecret = net::newSecret();
    return {ownDigest(record, 0)};
}

net::Number showNumber(storage::Record& record)
{
    storage::Exchange& exchange = record.network->exchange;
    exchange.numberShown = true;
    return {ownNumber(exchange, exchange.draws), ownDigest(record, exchange.draws + 1)};
}

std::optional<Seed> takeNumber(storage::Record& record, const net::Number& number)
{
    storage::Exchange& exchange = record.network->exchange;
    const Seat own = viewingSeat(record.seats);
    if (numberDigest(record, opponentOf(own), exchange.draws, number.value) != exchange.theirNumberDigest)
        return std::nullopt;
    PerSeat<QByteArray> numbers{number.value, number.value};
    numbers[own] = ownNumber(exchange, exchange.draws++);
    exchange.numberShown = false;
    exchange.theirNumberDigest = number.next;
    const QByteArray mixed = QCryptographicHash::hash(numbers[net::kHostSeat] + numbers[net::kGuestSeat],
                                                      QCryptographicHash::Sha256);
    return Seed{qFromBigEndian<quint64>(mixed.constData())};
}

} // namespace gridfire::control
