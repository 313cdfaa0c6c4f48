#include "control/session/shared_chance.h"

#include "net/tls.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace gridfire::control {

QByteArray SharedChance::ownNumber(int draw) const
{
    return net::hmac(draws_.secret, QByteArray::number(draw));
}

// It names the game, the seat and the draw, so that nobody can hand back the other side's own.
QString SharedChance::digestOf(Seat seat, int draw, const QByteArray& number) const
{
    const QString text =
        QString("gridfire number %1 %2 %3 %4")
            .arg(game_.toString(QUuid::WithoutBraces), storage::toQString(storage::kSeatNames[seat]),
                 QString::number(draw), storage::hexText(number));
    return storage::hexText(QCryptographicHash::hash(text.toLatin1(), QCryptographicHash::Sha256));
}

QString SharedChance::nextDigest() const
{
    return digestOf(own_, draws_.count, ownNumber(draws_.count));
}

net::Number SharedChance::show()
{
    draws_.shown = true;
    return {ownNumber(draws_.count), digestOf(own_, draws_.count + 1, ownNumber(draws_.count + 1))};
}

std::optional<Seed> SharedChance::take(const net::Number& number)
{
    if (digestOf(opponentOf(own_), draws_.count, number.value) != draws_.theirDigest)
        return std::nullopt;
    PerSeat<QByteArray> numbers{number.value, number.value};
    numbers[own_] = ownNumber(draws_.count++);
    draws_.shown = false;
    draws_.theirDigest = number.next;
    const QByteArray mixed = QCryptographicHash::hash(numbers[net::kHostSeat] + numbers[net::kGuestSeat],
                                                      QCryptographicHash::Sha256);
    return Seed{qFromBigEndian<quint64>(mixed.constData())};
}

} // namespace gridfire::control
