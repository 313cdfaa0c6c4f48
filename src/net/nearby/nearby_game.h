#pragma once

#include <QString>

namespace gridfire::net::nearby {

/// All that a host tells its network. Nothing in it comes from the code, and anyone can claim any of it.
struct Game {
    QString name;    ///< Of the player. Plain text on one line.
    QString service; ///< For a game on offer, the scheme of its invitation.
    QString kind;    ///< As records name it.
    QString address; ///< To advertise: the one listened on, or empty for all.
    quint16 port = 0;
    QByteArray tag; ///< Of an interrupted game; see resume_tag.h.

    friend bool operator==(const Game&, const Game&) = default;
};

} // namespace gridfire::net::nearby
