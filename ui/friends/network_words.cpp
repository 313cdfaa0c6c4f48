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
    case Cause::OlderSave:
        return tr("Your save of this game is older than the one that your friend has answered. Restore the "
                  "later save, or start a new game.");
    case Cause::NewerVersion:
        return tr("That text is from a newer version of Gridfire. Update yours, then paste it again.");
    case Cause::CutShort: return tr("That text is cut short. Copy it again, to its very end.");
    case Cause::Altered: return tr("That text was altered on its way. Ask your friend to send it again.");
    case Cause::SeatTaken:
        return tr("Someone else answered this invitation first. Ask your friend for another.");
    case Cause::SecondGuest: return tr("That is from a second guest, and someone else already has the seat.");
    case Cause::RepeatedLetter: return tr("You have already had that turn.");
    case Cause::OldLetter:
        return tr("That turn is older than one that you have already had. If it is your friend's newest, "
                  "they have gone back to an older save.");
    case Cause::OwnLetter: return tr("That text is your own. Send it to your friend.");
    case Cause::UnknownGame: return tr("That turn is for a game that is not on this computer.");
    case Cause::NoLetter: return tr("Copy your friend's message first. A turn starts with “gridfire:turn”.");
    case Cause::WrongClock:
        return tr("The relay %1 says that this computer's clock is wrong. Set the date and time.")
            .arg(failure.detail);
    case Cause::RelayRefused:
        //: %1 is a relay's address and its reason, in English in every language.
        return tr("No relay takes this game (%1). You can copy and paste your turns instead.")
            .arg(failure.detail);
    case Cause::NoRelay:
        return tr(
            "No relay answers. Gridfire keeps trying, and you can copy and paste your turns meanwhile.");
    }
    return {};
}

QString NetworkWords::notAnInvitation()
{
    return tr(
        "That is not a whole invitation or code. Copy all of your friend's message, and paste it again.");
}

} // namespace gridfire::ui::friends
