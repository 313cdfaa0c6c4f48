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
    }
    return {};
}

} // namespace gridfire::net
