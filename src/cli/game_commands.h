#pragma once

#include "cli/options.h"
#include "net/invitation.h"
#include "net/offer.h"

namespace gridfire::cli {

/// Where a saved game stands.
struct Position {
    std::string rules;
    std::optional<Seat> toMove;
    std::optional<Seat> winner;
    std::string picture; ///< For people.
    QJsonObject json;    ///< For programs.
    QString code;        ///< The file as one word, if it can be shared as one.
    bool hidden = false; ///< Secrets were left out.
};

/// Takes the arguments that follow the command's name. Throws Failure.
using RunCommand = void (*)(const QStringList& arguments, const Console& console);

struct GameCommands;
using Games = std::span<const GameCommands>;

/// All that the command line knows of a game.
struct GameCommands {
    struct Command {
        QString name;
        RunCommand run = nullptr;
    };

    /// The game's lines in each part of --help.
    struct Help {
        std::string_view usage;
        std::string_view commands;
        std::string_view arenaOptions;
        std::string_view terms;
    };

    /// For host and join.
    struct Network {
        QString title;
        Syntax hostOptions; ///< Beside those of every game.
        net::Offer (*offer)(const Options& options) = nullptr;
        // Each plays against another program than Gridfire if the options ask for it, and says if they do.
        bool (*hostOther)(const net::Offer& offer, const storage::Computer& own, net::Address listenOn,
                          const Options& options, const Console& console, Games games) = nullptr;
        bool (*joinOther)(const Options& options, const Console& console, Games games) = nullptr;
    };

    storage::GameKind kind{};
    std::vector<Command> commands; ///< Those that only this game has.
    RunCommand arena = nullptr;
    /// Shows only what both sides know if the record keepsSecrets().
    Position (*position)(const storage::Record& record) = nullptr;
    Help help;
    Network network;
};

/// The record's game must be among `games`.
inline Position positionOf(const storage::Record& record, Games games)
{
    return std::ranges::find(games, record.kind(), &GameCommands::kind)->position(record);
}

/// The whole of gridfire-cli. `arguments` leaves out the program's name.
ExitStatus run(const QStringList& arguments, const Console& console, Games games);

/// Each --relay, in one spelling. Throws a BadUsage failure.
QStringList relaysFrom(const Options& options);

// The commands that every game shares. Each throws Failure.
void runHost(const QStringList& arguments, const Console& console, Games games);
void runJoin(const QStringList& arguments, const Console& console, Games games);
void runReply(const QStringList& arguments, const Console& console, Games games);
void runShow(const QStringList& arguments, const Console& console, Games games);

} // namespace gridfire::cli
