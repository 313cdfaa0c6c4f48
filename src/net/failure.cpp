#include "net/failure.h"

namespace gridfire::net {

QString describe(const Failure& failure)
{
    const QString& detail = failure.detail;
    switch (failure.cause) {
    case Cause::NoTls: return "network play needs Qt's OpenSSL back end; install OpenSSL and Qt's TLS plugin";
    case Cause::CipherDisabled:
        return "OpenSSL here has the pre-shared-key cipher " + detail +
               " disabled; allow it in OpenSSL's configuration";
    case Cause::PortTaken:
        return "port " + detail + " is taken; choose another, or end the program that has it";
    case Cause::CannotListen: return "cannot listen there: " + detail;
    case Cause::NobodyThere:
        return "nobody answers at " + detail + "; check the address, and that the host is waiting";
    case Cause::WrongCode: return "wrong code, or the seat is taken; check the invitation with the host";
    case Cause::OtherVersion: return "the other side has another version of Gridfire; update the older one";
    case Cause::UnplayableRules: return "the host's rules cannot be played; ask for others";
    case Cause::SeatUnknown:
        return "the host at " + detail + " does not have this game open; ask them to resume it";
    case Cause::OutOfStep:
        return "one side has gone back to an older save; resume the latest, or start a new game";
    case Cause::BadMessage: return "the other side broke the protocol: " + detail;
    case Cause::Refused: return "the other side refused: " + detail;
    case Cause::LinkLost: return "the link is lost, and this game cannot be resumed";
    case Cause::Abandoned: return "the other side has abandoned the game";
    case Cause::Accused: return "the other side has ended the game, claiming a foul: " + detail;
    case Cause::OlderSave:
        return "this save is older than the one that your friend has answered; use the later one";
    case Cause::NewerVersion: return "that text is from a newer version of Gridfire; update this one";
    case Cause::CutShort: return "that text is cut short; copy it again, to its end";
    case Cause::Altered: return "that text is damaged: it was altered on its way; ask for it again";
    case Cause::SeatTaken: return "someone else answered the invitation first, and the seat is taken";
    case Cause::SecondGuest: return "that letter is from a second guest, and the seat is taken";
    case Cause::RepeatedLetter: return "that letter has been read already";
    case Cause::OldLetter:
        return "that letter is older than one that has been read; if it is the newest, your friend has gone "
               "back to an older save";
    case Cause::OwnLetter: return "that is your own letter; send it to your friend";
    case Cause::UnknownGame: return "that letter is for another game";
    case Cause::NoLetter: return "there is no letter in that text; one starts with gridfire:turn";
    case Cause::WrongClock: return detail + " says that this computer's clock is wrong; set it";
    case Cause::RelayRefused: return "no relay takes the letter; " + detail;
    case Cause::NoRelay: return "no relay answers; check the connection, and the relays' addresses";
    }
    return {};
}

} // namespace gridfire::net
