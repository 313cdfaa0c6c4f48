#pragma once

#include "common/names.h"
#include "common/seat.h"

#include <QJsonObject>
#include <QStringList>
#include <QUuid>

// What a record holds of a game that is played over a network.
namespace gridfire::storage {

/// Only a label. To learn what the other side can do, ask its net::Peer.
enum class Protocol { Gridfire, KNavalBattle };
inline constexpr Names<Protocol, 2> kProtocolNames{{"gridfire", "knavalbattle"}};

/// What has been found of the other side's play. A foul before the end forfeits the game.
enum class Finding {
    Pending,     ///< The game is not over, or the other fleet is still awaited.
    Verified,    ///< Its fleet gives every answer that it gave; in a war, every order and number was right.
    Unproven,    ///< The protocol has no proof to give. Nobody is accused.
    NotShown,    ///< It did not show its fleet in time.
    FalseAnswer, ///< Its fleet, once shown, answers a shot otherwise.
    ImpossibleAnswer, ///< No layout gives that answer after its earlier ones.
    MovedShips,       ///< The fleet that it showed is not the one that it sealed, or is not legal.
    OutOfTurn,
    IllegalMove,
    FalseNumber, ///< Its share of a toss or of a round's luck is not the one that it committed to.
};
inline constexpr Names<Finding, 10> kFindingNames{{"pending", "verified", "unproven", "not-shown",
                                                   "false-answer", "impossible-answer", "moved-ships",
                                                   "out-of-turn", "illegal-move", "false-number"}};

constexpr bool isFoul(Finding finding)
{
    return finding >= Finding::FalseAnswer;
}

struct FairPlay {
    Finding finding = Finding::Pending;
    int move = 0; ///< The move at fault, counted from 1; else 0.
    /// What was said, in the record's notation: "B7 miss", "move B1 C3". Show it as plain text.
    QString said;
    QString truth; ///< Of a false answer, the right one: "hit".

    friend bool operator==(const FairPlay&, const FairPlay&) = default;
};

/// The states of a session. docs/protocol.md draws the ways between them.
enum class Stage {
    Inviting,   ///< The guest is not seated yet.
    Asked,      ///< This side has asked for this game as a rematch, and awaits the answer.
    Proposed,   ///< The same, with other rules.
    Committing, ///< It awaits the digest of the other side's first number.
    Tossing,    ///< It awaits the other side's number for the toss.
    Playing,
    Checking,  ///< The game has ended. It awaits the other side's proof, and its acknowledgement.
    Comparing, ///< One side has gone back to an older save. Both are asked whether to go on.
    Leaving,   ///< Closed, but the other side has yet to get the last messages.
    Closed,    ///< Nothing more will be added: the game is over and checked, or was abandoned.
};
inline constexpr Names<Stage, 10> kStageNames{{"inviting", "asked", "proposed", "committing", "tossing",
                                               "playing", "checking", "comparing", "leaving", "closed"}};

/// A count of numbered messages, and a running digest of them. Release 1.1.0 saved no digest.
struct MessageTally {
    int count = 0;
    QByteArray digest;

    friend bool operator==(const MessageTally&, const MessageTally&) = default;
};

/// The numbering starts again whenever a save turns out to be an older one.
struct Restart {
    int count = 0;
    Seat older = Seat::First; ///< Whose save it was, the last time.

    friend bool operator==(const Restart&, const Restart&) = default;
};

struct SavedMessages {
    MessageTally received;            ///< Those that have been acted on.
    MessageTally acknowledged;        ///< Those of this side that the other has saved.
    QList<QByteArray> unacknowledged; ///< The lines of those that follow.
    Restart restart;

    friend bool operator==(const SavedMessages&, const SavedMessages&) = default;
};

/// What a link by letters adds.
struct SavedLetters {
    QStringList relays;
    QString invitation;    ///< A host's.
    QByteArray friendKeys; ///< Public. A host has none until a guest has answered.
    QByteArray friendGreeting;
    QByteArray arrived;  ///< The lines that have yet to be acted on. The last may be incomplete.
    int friendHolds = 0; ///< How many bytes of the first unacknowledged line.
    QString letter;      ///< The newest.
    bool more = false;   ///< It could not hold everything.
    bool unsent = false; ///< It has news that was neither copied nor left at a relay.
    bool owesReceipt = false;
    bool friendPastes = false; ///< Their last letter did not come by relay, so the answer has to be copied.

    friend bool operator==(const SavedLetters&, const SavedLetters&) = default;
};

/// All that it takes to reach the other side again, and to go on where the link broke. It is secret.
struct SavedLink {
    QString address; ///< What the host listens on (empty for all), or what the guest dials.
    quint16 port = 0;
    QString code;           ///< Or the secret of an invitation by letter, in hexadecimal.
    bool codeSpent = false; ///< The guest has used the key, or a letter has come.
    QUuid identity;         ///< Names the key: the id of the first game that was played with it.
    QByteArray key;         ///< Empty until a guest has accepted. With letters, the seed of this side's keys.
    SavedMessages messages;
    std::optional<SavedLetters> letters;

    friend bool operator==(const SavedLink&, const SavedLink&) = default;
};

/// This side's place in the series of shared random numbers. It is secret.
struct Draws {
    QByteArray secret;  ///< Gives this side's numbers.
    int count = 0;      ///< How many pairs of numbers have been used.
    bool shown = false; ///< This side's number for the next draw has been sent.
    QString theirDigest;
    bool tossDue = false; ///< The record's starter means nothing yet.

    friend bool operator==(const Draws&, const Draws&) = default;
};

/// How far the two sides have got in telling each other of the game.
struct GameProgress {
    bool sealSent = false;
    bool callSent = false; ///< Of a move that is made only once the other side has answered it.
    int movesShared = 0;   ///< How many of the record's moves the other side has, or has been sent.
    bool endSent = false;
    bool endReceived = false;

    friend bool operator==(const GameProgress&, const GameProgress&) = default;
};

inline constexpr int kChatLinesKept = 200;

struct ChatLine {
    bool own = false;
    QString text; ///< Plain text on one line.

    friend bool operator==(const ChatLine&, const ChatLine&) = default;
};

struct NetworkGame {
    Protocol protocol = Protocol::Gridfire;
    bool assistance = false; ///< The host allows hints, odds and delegation.
    Stage stage = Stage::Playing;
    bool bothSurrendered = false; ///< At the same move, so that nobody wins.
    FairPlay fairPlay;
    QString fleetDigest;  ///< What the other side sealed its fleet as.
    QString fleetOpening; ///< The text that it showed at the end, of which that should be the SHA-256.

    // These are kept only in the file that the game is resumed from.
    std::optional<SavedLink> link;
    Draws draws;
    GameProgress progress;
    std::vector<ChatLine> chat; ///< The latest lines, oldest first.
    // And these only while a closed game by letters keeps its link.
    bool left = false;  ///< By either side, for good.
    QByteArray request; ///< The friend's message that asks for the next game.

    bool begun() const { return stage >= Stage::Playing; }
    bool inPlay() const { return stage == Stage::Playing || stage == Stage::Checking; }
    bool closed() const { return stage >= Stage::Leaving; }

    /// What a copy or a finished game holds of it.
    NetworkGame withoutSecrets() const
    {
        return {protocol,        assistance, closed() ? Stage::Closed : Stage::Playing,
                bothSurrendered, fairPlay,   fleetDigest,
                fleetOpening};
    }

    friend bool operator==(const NetworkGame&, const NetworkGame&) = default;
};

class Field;

/// A record's `network`.
QJsonObject writeNetworkGame(const NetworkGame& game);

/// Throws ReadError.
NetworkGame readNetworkGame(const Field& field, int moveCount);

} // namespace gridfire::storage
