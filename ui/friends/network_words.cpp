#include "ui/friends/network_words.h"

namespace gridfire::ui::friends {

QString NetworkWords::explain(const net::Failure& failure)
{
    using net::Cause;
    switch (failure.cause) {
    case Cause::NoTls:
        return tr("Network play needs Qt's OpenSSL plugin, which is missing here. Install it and OpenSSL 3, "
                  "then start Gridfire again.");
    case Cause::CipherDisabled:
        return tr("Network play needs the pre-shared-key cipher %1, which is disabled in this computer's "
                  "OpenSSL. "
                  "Allow it in OpenSSL's configuration, then start Gridfire again.")
            .arg(failure.detail);
    case Cause::PortTaken:
        return tr("Another program is using port %1. Close that program, or choose another port.")
            .arg(failure.detail);
    case Cause::CannotListen:
        return tr("This computer cannot take guests there (%1). Choose another address or port.")
            .arg(failure.detail);
    case Cause::NobodyThere:
        return tr("Nobody answers at %1. Check that your friend is still waiting, that you share a network, "
                  "and that no firewall blocks the port.")
            .arg(failure.detail);
    case Cause::WrongCode:
        return tr("The code is wrong, or someone has used it already. Check it with your friend.");
    case Cause::OtherVersion:
        return tr("Your friend has another version of the game. Both of you should update to the latest.");
    case Cause::UnplayableRules:
        return tr("Those rules cannot be played here. Ask your friend to choose others, or host the game "
                  "yourself.");
    case Cause::SeatUnknown:
        return tr("Another game is running at %1. Ask your friend to continue this one.").arg(failure.detail);
    case Cause::OutOfStep:
        return tr("One of you has gone back to an older save, so the game cannot go on. Start a new one.");
    case Cause::BadMessage:
        //: %1 is in English in every language.
        return tr("The other side sent something that is not allowed (%1). Check the address, or start a new "
                  "game.")
            .arg(failure.detail);
    case Cause::Refused:
        //: %1 is in English in every language.
        return tr("The other side has refused to go on (%1). Start a new game.").arg(failure.detail);
    case Cause::LinkLost:
        return tr("The connection is lost, and KNavalBattle cannot resume a game. Start a new one.");
    case Cause::Abandoned: return tr("Your friend has abandoned this game. You can start a new one.");
    case Cause::Accused:
        return tr("The other side has ended the game, saying that this one broke the rules. Check that you "
                  "have the same version.");
    }
    return {};
}

QString NetworkWords::notAnInvitation()
{
    return tr(
        "That is not a whole invitation or code. Copy all of your friend's message, and paste it again.");
}

} // namespace gridfire::ui::friends
