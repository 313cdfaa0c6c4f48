#pragma once

#include "net/message.h"

namespace gridfire::control {

/// Chance that neither side of a network game controls or knows early. Each commits to its next number before
/// it sees the other's, and a draw comes from both.
class SharedChance {
public:
    SharedChance(storage::Draws& draws, const QUuid& game, Seat own) : draws_(draws), game_(game), own_(own)
    {
    }

    /// Of this side's number for the next draw.
    QString nextDigest() const;
    /// This side's share of the next draw. Only once the other side has committed to its own.
    net::Number show();
    /// Completes the draw. Nothing if the number is not the one that was committed to.
    std::optional<Seed> take(const net::Number& number);

private:
    QByteArray ownNumber(int draw) const;
    QString digestOf(Seat seat, int draw, const QByteArray& number) const;

    storage::Draws& draws_;
    QUuid game_;
    Seat own_;
};

} // namespace gridfire::control
