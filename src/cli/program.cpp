#include "cli/program.h"

#include "battleship/cli/battleship_arena.h"
#include "battleship/cli/engine.h"
#include "battleship/record/body.h"
#include "cli/network_commands.h"
#include "cli/options.h"
#include "cli/show.h"
#include "record/record.h"
#include "record/text.h"
#include "war/cli/war_arena.h"

#include <ostream>

namespace gridfire::cli {
namespace {

constexpr std::string_view kHelp = R"(Gridfire's rules and opponents, with no display.

Usage:
  gridfire-cli engine
  gridfire-cli arena battleship --rules RULES --level LEVEL --games N [--against STYLE|LEVEL] [OPTION...]
  gridfire-cli arena war --first PLAYER --second PLAYER --games N [OPTION...]
  gridfire-cli host --game battleship|war --level LEVEL [OPTION...]
  gridfire-cli join INVITATION [--level LEVEL] [--save FILE]
  gridfire-cli arena war --first PLAYER --mission N|--scenario FILE --games N [OPTION...]
  gridfire-cli show FILE [--json] [--reveal]
  gridfire-cli --help | --version

engine  Plays Battleship over stdin and stdout. Each command gets one line: ok, ok RESULT or error REASON.
          rules RULES   level LEVEL   seed N   new   go [N]   odds   place   version   quit
          opponent uniform|person
          shot B7 miss   shot B7 hit   shot B7 sunk B5v3
arena   Measures a computer player over many games.
          --seed N      the same seed gives the same results (default: random, and printed)
          --threads N   default: one for each core
          --save DIR    writes each game there as a record
          --json        prints one JSON object
        For Battleship:
          --volley N         N shots at a time
          --opponent person  the admiral expects people's habits, as it does in the window
          --after K          with that: it has first seen K fleets of the same kind
          --engine COMMAND   in place of --level: a program that speaks the engine's protocol
          --timeout SECONDS  how long that program may take over a reply (default: 10)
        For State of War:
          --rules NAME       standard (the default) or frontline
          --size N           the map's side: 8, 10 (the default), 12 or 14
          --no-extras        no upgrades, weather, events or centre
          --resign           a level that would offer to surrender does
          --deny TYPE        the first player never buys a soldier, a tank or artillery
host    Seats a level for one network game. Prints the invitation, and at the end one line of JSON.
          --rules, --size, --no-extras   as for the arena
          --turn RULE   alternate, again-on-hit, again-until-sunk or salvo
          --allow-hints the guest may use hints, odds and delegation
          --knavalbattle the guest is KNavalBattle: 10x10, the Russian fleet or 4,3,2,1; port 54321
          --address IP  where to listen (default: everywhere)
          --port N      default: any that is free
          --save FILE   keeps the game there; the same command, run again, resumes it
join    Takes the other seat, by default with the strongest level. --save is as for host.
        INVITATION is gridfire://HOST:PORT/#CODE, or kbattleship://HOST:PORT for KNavalBattle.
show    Checks a saved game by replaying it, and draws the position.
          --reveal      also shows the secrets of an unfinished game between two people

RULES   russian, classic, or house rules such as "12 8 apart 4,3,3"
LEVEL   cadet, sailor, captain, admiral
STYLE   uniform (the default), flat, spaced, rim, packed
PLAYER  recruit, sergeant, officer, major, colonel, general,
        or a one-idea plan: tanks, soldiers, artillery, turtle, rush

Exit status: 0 done, 1 bad input, 2 bad usage.
)";

void runArena(const QStringList& arguments, const Console& console)
{
    const auto game = storage::parseGame(arguments.value(0).toStdString());
    if (!game)
        throw Failure{ExitStatus::BadUsage, "arena needs a game: battleship or war"};
    if (game == storage::kBattleship)
        runBattleshipArena(arguments.mid(1), console);
    else
        runWarArena(arguments.mid(1), console);
}

void dispatch(const QStringList& arguments, const Console& console)
{
    const QString command = arguments.value(0).trimmed().toLower();
    if (command == "help" || arguments.contains("--help") || arguments.contains("-h")) {
        console.out << kHelp;
    } else if (arguments.contains("--version") || arguments.contains("-v")) {
        console.out << "gridfire-cli " GRIDFIRE_VERSION "\n";
    } else if (command == "engine") {
        const Options none(arguments.mid(1), {});
        Engine(storage::newSeed()).serve(console.in, console.out);
    } else if (command == "arena") {
        runArena(arguments.mid(1), console);
    } else if (command == "host") {
        runHost(arguments.mid(1), console);
    } else if (command == "join") {
        runJoin(arguments.mid(1), console);
    } else if (command == "show") {
        runShow(arguments.mid(1), console);
    } else {
        const QString problem = arguments.isEmpty() ? "no command" : "unknown command " + quoted(command);
        throw Failure{ExitStatus::BadUsage,
                      problem + "; the commands are engine, arena, host, join and show"};
    }
}

} // namespace

ExitStatus run(const QStringList& arguments, const Console& console)
{
    try {
        dispatch(arguments, console);
        if (!console.out.flush())
            throw Failure{ExitStatus::BadInput, "cannot write to standard output"};
        return ExitStatus::Done;
    } catch (const Failure& failure) {
        console.err << "gridfire-cli: " << storage::oneLine(failure.message).toStdString()
                    << (failure.status == ExitStatus::BadUsage ? " (see --help)\n" : "\n");
        return failure.status;
    }
}

} // namespace gridfire::cli
