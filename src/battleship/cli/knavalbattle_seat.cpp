#include "battleship/cli/knavalbattle_seat.h"

#include "battleship/knavalbattle/knavalbattle_peer.h"
#include "battleship/knavalbattle/terms.h"
#include "battleship/network/battleship_network.h"
#include "cli/network_seat.h"
#include "control/session/offers.h"

#include <QFileInfo>

namespace gridfire::cli {
namespace {

using net::knavalbattle::KNavalBattlePeer;

QString freshSaveFile(const Options& options)
{
    if (!options.has("save"))
        return {};
    if (QFileInfo::exists(options.text("save")))
        throw Failure{ExitStatus::BadInput,
                      options.text("save") +
                          ": exists, and a game with KNavalBattle cannot be resumed; name another file"};
    return options.text("save");
}

} // namespace

bool hostForKNavalBattle(const net::Offer& asked, const storage::Computer& own, net::Address listenOn,
                         const Options& options, const Console& console, Games games)
{
    if (!options.has("knavalbattle"))
        return false;
    if (options.has("letters") || options.has("relay"))
        throw Failure{ExitStatus::BadUsage, "KNavalBattle plays only over a direct link"};
    const auto offer = net::knavalbattle::adapted(asked);
    if (!offer || (options.has("turn") &&
                   options.choice("turn", battleship::kTurnRuleNames) != battleship::TurnRule::Alternate))
        throw Failure{ExitStatus::BadUsage, net::knavalbattle::kWhatItPlays};
    if (!options.has("port"))
        listenOn.port = net::knavalbattle::kUsualPort;
    NetworkSeat seat(freshSaveFile(options), console, games);
    auto peer = KNavalBattlePeer::host(*offer, control::introduce(own).who.name, listenOn);
    if (!peer)
        throw Failure{ExitStatus::BadInput, describe(peer.error())};
    seat.play(control::Session::host(*std::move(peer), *offer, own));
    return true;
}

bool joinKNavalBattle(const Options& options, const Console& console, Games games)
{
    const auto address = net::knavalbattle::parseInvitation(options.operand());
    if (!address)
        return false;
    const storage::Computer own{options.has("level") ? options.choice("level", battleship::kLevelNames)
                                                     : battleship::kLevelNames.values().back()};
    NetworkSeat seat(freshSaveFile(options), console, games);
    auto session =
        control::Session::join(KNavalBattlePeer::join(*address, control::introduce(own).who.name), own);
    QObject::connect(session.get(), &control::Session::offered, &seat,
                     [joining = session.get()] { joining->accept(); });
    seat.play(std::move(session));
    return true;
}

} // namespace gridfire::cli
