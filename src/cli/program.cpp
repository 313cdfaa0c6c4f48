#include "cli/game_commands.h"

#include <ostream>

namespace gridfire::cli {
namespace {

constexpr GameCommands::Help kSharedHelp{
    .usage = R"(  gridfire-cli host --game GAME --level LEVEL [OPTION...]
  gridfire-cli join INVITATION [--level LEVEL] [--save FILE] [--letters | --relay URL...]
  gridfire-cli reply FILE
  gridfire-cli show FILE [--json]
  gridfire-cli --help | --version
)",
    .commands =
        R"(host    Seats a level for one network game. Prints the invitation, and at the end one line of JSON.
          --rules, --size, --map, --no-extras   as for the arena
          --turn RULE   alternate, again-on-hit, again-until-sunk or salvo
          --allow-hints the guest may use hints, odds and delegation
          --knavalbattle the guest is KNavalBattle: 10x10, the Russian fleet or 4,3,2,1; port 54321
          --address IP  where to listen (default: everywhere)
          --port N      default: any that is free
          --save FILE   keeps the game there; the same command, run again, resumes it
          --letters     prints an invitation to a game by pasted letters, and exits; needs --save
          --relay URL   plays through that Nostr relay; give it once for each
join    Takes the other seat, by default with the strongest level. --save is as for host.
        INVITATION is what host prints, a file that holds it, or kbattleship://HOST:PORT for KNavalBattle.
          --letters     prints the first letter and exits, even if the invitation names relays
          --relay URL   uses only that relay of the invitation's; a ws:// relay elsewhere needs it
reply   Reads the friend's letter from stdin, makes the level's moves, and prints the letter to send.
show    Checks a saved game by replaying it, and draws the position. An unfinished game between two people
        is drawn without its secrets.
)",
    .arenaOptions = R"(arena   Measures a computer player over many games.
          --seed N      the same seed gives the same results (default: random, and printed)
          --threads N   default: one for each core
          --save DIR    writes each game there as a record
          --json        prints one JSON object
)"};

QString gameNames(Games games)
{
    QStringList names;
    for (const GameCommands& game : games) {
        if (game.arena != nullptr)
            names << toQString(game.kind->name());
    }
    return names.join(" or ");
}

void printHelp(Games games, std::ostream& out)
{
    using Help = GameCommands::Help;
    const auto ofEachGame = [games](std::string_view Help::*part) {
        std::string text;
        for (const GameCommands& game : games)
            text += game.help.*part;
        return text;
    };
    out << "Gridfire's rules and opponents, with no display.\n\nUsage:\n";
    out << ofEachGame(&Help::usage) << kSharedHelp.usage << '\n';
    out << ofEachGame(&Help::commands) << kSharedHelp.arenaOptions << ofEachGame(&Help::arenaOptions);
    out << kSharedHelp.commands << '\n';
    out << "GAME    " << gameNames(games).toStdString() << '\n' << ofEachGame(&Help::terms);
    out << "\nExit status: 0 done, 1 bad input, 2 bad usage.\n";
}

void runArena(const QStringList& arguments, const Console& console, Games games)
{
    const auto game =
        std::ranges::find(games, storage::parseGame(arguments.value(0).toStdString()), &GameCommands::kind);
    if (game == games.end() || game->arena == nullptr)
        throw badUsage("arena needs a game: " + gameNames(games));
    game->arena(arguments.mid(1), console);
}

void runCommand(const QStringList& arguments, const Console& console, Games games)
{
    const QString name = arguments.value(0).trimmed().toLower();
    const QStringList rest = arguments.mid(1);
    if (name == "help" || arguments.contains("--help") || arguments.contains("-h"))
        return printHelp(games, console.out);
    if (arguments.contains("--version") || arguments.contains("-v")) {
        console.out << "gridfire-cli " GRIDFIRE_VERSION "\n";
        return;
    }
    for (const auto& [shared, runShared] : {std::pair{"arena", &runArena},
                                            {"host", &runHost},
                                            {"join", &runJoin},
                                            {"reply", &runReply},
                                            {"show", &runShow}}) {
        if (name == shared)
            return runShared(rest, console, games);
    }
    QString names;
    for (const GameCommands& game : games) {
        for (const GameCommands::Command& command : game.commands) {
            if (command.name == name)
                return command.run(rest, console);
            names += command.name + ", ";
        }
    }
    const QString problem = arguments.isEmpty() ? "no command" : "unknown command " + quoted(name);
    throw badUsage(problem + "; the commands are " + names + "arena, host, join, reply and show");
}

} // namespace

ExitStatus run(const QStringList& arguments, const Console& console, Games games)
{
    try {
        runCommand(arguments, console, games);
        if (!console.out.flush())
            throw badInput("cannot write to standard output");
        return ExitStatus::Done;
    } catch (const Failure& failure) {
        console.err << "gridfire-cli: " << storage::oneLine(failure.message).toStdString()
                    << (failure.status == ExitStatus::BadUsage ? " (see --help)\n" : "\n");
        return failure.status;
    }
}

} // namespace gridfire::cli
