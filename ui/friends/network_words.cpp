#include "ui/friends/network_words.h"

#include "control/session/network_terms.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui/shell/history/history_words.h"
#include "ui/war/words/war_names.h"

namespace gridfire::ui::friends {

QString NetworkWords::explain(const net::Failure& failure)
{
    using net::Cause;
    switch (failure.cause) {
    case Cause::NoTls:
        return tr("Network play needs Qt's OpenSSL plugin, which is missing here. Install it and OpenSSL 3, "
                  "then start Gridfire again.");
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

QString NetworkWords::title(const net::Offer& offer)
{
    const storage::Ruleset rules = control::rulesetOf(offer);
    return history::HistoryWords::game(static_cast<storage::GameKind>(rules.index())) + " · " +
           history::HistoryWords::rules(rules);
}

QStringList NetworkWords::terms(const net::Offer& offer, Seat seat, storage::Protocol protocol)
{
    using battleship_view::BattleshipWords;
    QStringList sentences;
    if (const auto* rules = std::get_if<battleship::Rules>(&offer.rules))
        sentences << BattleshipWords::explain(rules->contact) << BattleshipWords::explain(rules->turn);
    else
        sentences << war_view::ruleSetSummary(std::get<war::Variant>(control::rulesetOf(offer)).rules);
    sentences << (!offer.starter          ? tr("A coin decides who begins.")
                  : offer.starter == seat ? tr("You begin.")
                                          : tr("Your friend begins."));
    sentences << (offer.assistance ? tr("Hints are allowed for both of you.") : tr("Hints are off."));
    if (seat == net::kGuestSeat && offer.host.computer)
        sentences << tr("A program plays for the host.");
    if (protocol == storage::Protocol::KNavalBattle)
        sentences << knavalbattleCaveat();
    return sentences;
}

QString NetworkWords::knavalbattleCaveat()
{
    return tr("KNavalBattle has no code, no encryption and no proof of fair play: whoever connects first "
              "takes the seat, and a broken game cannot be resumed.");
}

QString NetworkWords::notAnInvitation()
{
    return tr("That is not a whole invitation. One looks like %1")
        .arg("gridfire://192.168.1.7:4000/#K7QM2-XW9TD");
}

} // namespace gridfire::ui::friends
