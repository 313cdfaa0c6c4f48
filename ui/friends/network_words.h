#pragma once

#include "net/failure.h"
#include "net/offer.h"
#include "record/network_game.h"

#include <QCoreApplication>

namespace gridfire::ui::friends {

class NetworkWords {
    Q_DECLARE_TR_FUNCTIONS(NetworkWords)

public:
    /// What went wrong, and what to do next. Plain text.
    static QString explain(const net::Failure& failure);

    /// "Battleship · Classic".
    static QString title(const net::Offer& offer);

    /// A sentence for each thing that the player at `seat` is agreeing to.
    static QStringList terms(const net::Offer& offer, Seat seat, storage::Protocol protocol);

    static QString knavalbattleCaveat();
    static QString notAnInvitation();
};

} // namespace gridfire::ui::friends
