#pragma once

#include "common/random.h"
#include "record/game_type.h"
#include "record/network_game.h"

#include <QDateTime>

#include <span>

namespace gridfire::storage {

inline constexpr Names<Seat, 2> kSeatNames{{"first", "second"}};

/// Limits that keep the check of any file under a second. A long game is about 2,000 moves and 60 kB.
inline constexpr qsizetype kMaxRecordBytes = 8 * 1024 * 1024;
inline constexpr int kMaxMoves = 50'000;

/// The list of games. Each program defines it, so that the shared code need not name one.
std::span<const GameKind> allGames();

/// Ignores case and surrounding blanks.
std::optional<GameKind> parseGame(std::string_view name);
/// "battleship, war", for an error message.
std::string listGames();
/// Its place in allGames().
int indexOf(GameKind kind);

struct Header {
    QUuid id; ///< The same from a game's first save to its last.
    QDateTime started;
    QDateTime lastMove;
    Seed seed{};
    bool assisted = false; ///< The player took a hint, or played on from a replay.
    /// Randomness that cannot be worked out from `seed`. Whatever has none here is drawn from `seed`.
    PerSeat<std::optional<Seed>> seatSeeds;
    std::optional<Seed> luckSeed;

    friend bool operator==(const Header&, const Header&) = default;
};

/// The header of a game that starts now.
Header newHeader(Seed seed);

/// From the system's random source.
Seed newSeed();
QString seedText(Seed seed);

/// A saved game: a set-up and the moves made since.
struct Record {
    Header header;
    Body body;
    Seats seats;
    std::optional<NetworkGame> network; ///< When, and only when, a seat is remote.

    GameKind kind() const { return body.kind(); }
    int moveCount() const { return kind()->moveCount(*this); }

    friend bool operator==(const Record&, const Record&) = default;
};

/// Tells unfinished games apart. The two sides of a network game share an id, and may share a data folder.
struct GameKey {
    QUuid id;
    bool guest = false;

    friend bool operator==(const GameKey&, const GameKey&) = default;
    friend bool operator<(const GameKey& one, const GameKey& other)
    {
        return one.id != other.id ? one.id < other.id : !one.guest && other.guest;
    }
};

GameKey keyOf(const Record& record);

/// Whether no other person has a part in it, so that a new game may take its place. A game for one counts
/// only until its first move.
bool isAgainstComputer(const Record& record);

/// All the randomness that the seat's occupant is given.
Seed seedOf(const Record& record, Seat seat);

/// Replays the moves to find out.
bool isOver(const Record& record);

/// Whether nothing more will be added to it. A network game is over a moment before, and may be abandoned.
bool isClosed(const Record& record);

/// Whether it is an unfinished game between two people, here or over a network. No file, command or replay
/// may then show what only one of them knows.
bool keepsSecrets(const Record& record);

/// Whether it can be taken up where it stands. A network game needs its seat key for that.
bool canResume(const Record& record);

/// Without the seat key and the other secrets of a network game, as a copy is written.
Record withoutLink(Record record);

/// True once either side has moved. Placing ships is no move, and nor is the weather.
bool hasMoves(const Record& record);

/// True when `later` is the same game as `earlier` and holds all of its moves.
bool continues(const Record& later, const Record& earlier);

/// The record without the last moves that its player could still take back.
Record withoutUndoable(Record record);

/// Of a network game, only once it is over and both fleets are known. The computer then takes the remote
/// seat.
bool mayPlayOnFrom(const Record& record);

/// A new, assisted game that has the record's first `moveCount` moves behind it. People keep their seats;
/// where the computer had both, a person takes the first. The seeds stay, so that the computer's earlier
/// shots can still be checked.
Record playOnFrom(Record record, int moveCount);

} // namespace gridfire::storage
