#include "battleship/cli/battleship_commands.h"

#include "battleship/cli/engine.h"
#include "battleship/knavalbattle/knavalbattle_peer.h"
#include "battleship/network/battleship_network.h"
#include "battleship/record/battleship_text.h"
#include "cli/network_seat.h"
#include "control/session/offers.h"

#include <QFileInfo>

namespace gridfire::cli {
namespace {

QString freshSaveFile(const Options& options)
{
    QString file = options.textOrEmpty("save");
    if (QFileInfo::exists(file))
        throw badInput(file + ": exists, and a game with KNavalBattle cannot be resumed; name another file");
    return file;
}

bool hostForKNavalBattle(const net::Offer& asked, const storage::Computer& own, net::Address listenOn,
                         const Options& options, const Console& console, Games games)
{
    if (!options.has("knavalbattle"))
        return false;
    if (options.has("letters") || options.has("relay"))
        throw badUsage("KNavalBattle plays only over a direct link");
    const auto offer = net::knavalbattle::adapted(asked);
    if (!offer || (options.has("turn") &&
                   options.choice("turn", battleship::kTurnRuleNames) != battleship::TurnRule::Alternate))
        throw badUsage(net::knavalbattle::kWhatItPlays);
    if (!options.has("port"))
        listenOn.port = net::knavalbattle::kUsualPort;
    NetworkSeat seat(freshSaveFile(options), console, games);
    auto peer = orFail(net::knavalbattle::host(*offer, control::introduce(own).who.name, listenOn));
    seat.play(control::Session::host(std::move(peer), *offer, own));
    return true;
}

bool joinKNavalBattle(const Options& options, const Console& console, Games games)
{
    const auto address = net::knavalbattle::parseInvitation(options.operand());
    if (!address)
        return false;
    const storage::Computer own{
        options.read("level", battleship::kLevelNames).value_or(battleship::Level::Admiral)};
    NetworkSeat seat(freshSaveFile(options), console, games);
    auto session =
        control::Session::join(net::knavalbattle::join(*address, control::introduce(own).who.name), own);
    QObject::connect(session.get(), &control::Session::offered, &seat,
                     [joining = session.get()] { joining->accept(); });
    seat.play(std::move(session));
    return true;
}

constexpr GameCommands::Help kBattleshipHelp{
    .usage = R"(  gridfire-cli engine
  gridfire-cli arena battleship --rules RULES --level LEVEL --games N [--against STYLE|LEVEL] [OPTION...]
  gridfire-cli review FILE [--seat first|second] [--json]
)",
    .commands =
        R"(engine  Plays Battleship over stdin and stdout. Each command gets one line: ok, ok RESULT or error REASON.
          rules RULES   level LEVEL   seed N   new   go [N]   odds   place   version   quit
          opponent uniform|person
          shot B7 miss   shot B7 hit   shot B7 sunk B5v3
review  Judges one side of a finished game of Battleship: its shots with ordinary luck, and its costliest shots.
)",
    .arenaOptions = R"(        For Battleship:
          --volley N         N shots at a time
          --opponent person  the admiral expects people's habits, as it does in the window
          --after K          with that: it has first seen K fleets of the same kind
          --engine COMMAND   in place of --level: a program that speaks the engine's protocol
          --timeout SECONDS  how long that program may take over a reply (default: 10)
)",
    .terms = R"(RULES   russian, classic, or house rules such as "12 8 apart 4,3,3"
LEVEL   cadet, sailor, captain, admiral
STYLE   uniform (the default), flat, spaced, rim, packed
)"};

void runEngine(const QStringList& arguments, const Console& console)
{
    const Options none(arguments, {});
    Engine(storage::newSeed()).serve(console.in, console.out);
}

net::Offer battleshipOffer(const Options& options)
{
    control::BattleshipOptions game;
    if (options.has("rules")) {
        const auto rules = storage::parseRules(options.text("rules").toStdString());
        if (!rules)
            options.reject("rules", rules.error());
        game.rules = *rules;
    }
    game.rules.turn = options.read("turn", battleship::kTurnRuleNames).value_or(game.rules.turn);
    return newOffer(game, false);
}

} // namespace

GameCommands battleshipCommands()
{
    return {.kind = storage::kBattleship,
            .commands = {{"engine", runEngine}, {"review", runReview}},
            .arena = runBattleshipArena,
            .position = battleshipPosition,
            .help = kBattleshipHelp,
            .network = {.title = "Battleship",
                        .hostOptions = {.values = {"turn"}, .switches = {"knavalbattle"}},
                        .offer = battleshipOffer,
                        .hostOther = hostForKNavalBattle,
                        .joinOther = joinKNavalBattle}};
}

} // namespace gridfire::cli
