#pragma once

#include <QString>

namespace gridfire::net {

/// Each comment says what Failure::detail then holds.
enum class Cause {
    NoTls,           ///< Nothing. Qt's OpenSSL back end is missing.
    CipherDisabled,  ///< The cipher, which this computer's OpenSSL does not allow.
    PortTaken,       ///< The port.
    CannotListen,    ///< The system's message.
    NobodyThere,     ///< The address.
    WrongCode,       ///< Nothing. Or the code is spent, since a guest has the seat.
    OtherVersion,    ///< Nothing. Of the protocol or of the rules.
    UnplayableRules, ///< Nothing.
    SeatUnknown,     ///< The address. Whoever listens there does not have this game.
    OutOfStep,       ///< Nothing. One side has gone back to an older save.
    BadMessage,      ///< What was wrong, in English. The other side broke the protocol or a limit.
    Refused,         ///< Its reason, in English. The other side says that this one did.
    LinkLost,        ///< Nothing. For good, since the protocol cannot resume.
    Abandoned,       ///< Nothing. By the other side.
    Accused,         ///< The finding's name. The other side has ended the game over a foul of this one's.

    // Why a letter or its invitation was not taken, the gravest first. They have no detail.
    OlderSave, ///< It answers what this side's save does not hold.
    NewerVersion,
    CutShort,
    Altered,
    SeatTaken,   ///< The host has written to another guest.
    SecondGuest, ///< It answers an invitation that has seated someone else.
    RepeatedLetter,
    OldLetter,
    OwnLetter,
    UnknownGame,
    NoLetter,

    // Why letters do not get through a relay, the most telling first.
    WrongClock,   ///< The relay.
    RelayRefused, ///< The relay and its reason.
    NoRelay,      ///< Nothing.
};

struct Failure {
    Cause cause = Cause::NobodyThere;
    QString detail; ///< On one line. It may come from the other side, so show it as plain text.

    friend bool operator==(const Failure&, const Failure&) = default;
};

/// One line of English, which says what to do next.
QString describe(const Failure& failure);

} // namespace gridfire::net
