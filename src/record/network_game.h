#pragma once

#include "common/names.h"

#include <QByteArray>
#include <QList>
#include <QString>
#include <QUuid>

#include <optional>

// What a record holds of a game that is played over a network.
namespace gridfire::storage {

enum class Protocol {
    Gridfire,
    KNavalBattle, ///< It has no commitments, no rematch and no resuming.
};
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

/// All that it takes to reach the other side again, and to go on where the link broke. It is secret.
struct Seating {
    QString address; ///< What the host listens on (empty for all), or what the guest dials.
    quint16 port = 0;
    QString code;
    bool codeSpent = false;           ///< The guest has used the key.
    QUuid identity;                   ///< Names the key: the id of the first game that was played with it.
    QByteArray key;                   ///< Empty until a guest has accepted.
    int received = 0;                 ///< How many numbered messages have been acted on.
    int acknowledged = 0;             ///< How many of this side's the other has saved.
    QList<QByteArray> unacknowledged; ///< The lines of those that follow.

    friend bool operator==(const Seating&, const Seating&) = default;
};

/// How far the two sides have got in telling each other of the game. It is secret.
struct Exchange {
    bool begun = false;       ///< Both are seated, and the starter is known.
    bool tossDue = false;     ///< The record's starter means nothing yet.
    QByteArray luckSecret;    ///< Gives this side's numbers. Empty until it has committed to the first.
    int draws = 0;            ///< How many pairs of numbers have been used.
    bool numberShown = false; ///< This side's, for the next draw.
    QString theirNumberDigest;
    bool fleetSealed = false;
    bool callSent = false;
    int movesShared = 0; ///< How many of the record's moves the other side has, or has been sent.
    bool endTold = false;
    bool endHeard = false;  ///< The other side has said that it knows of the end.
    bool endShared = false; ///< The game has ended, and the link has been up since.

    friend bool operator==(const Exchange&, const Exchange&) = default;
};

struct NetworkGame {
    Protocol protocol = Protocol::Gridfire;
    bool assistance = false; ///< The host allows hints, odds and delegation.
    bool closed = false;     ///< Nothing more will happen in it: it is over and checked, or was abandoned.
    FairPlay fairPlay;
    QString fleetDigest;  ///< What the other side sealed its fleet as.
    QString fleetOpening; ///< The text that it showed at the end, of which that should be the SHA-256.
    std::optional<Seating> seating; ///< Nothing in a copy, and once the game is closed.
    Exchange exchange;

    friend bool operator==(const NetworkGame&, const NetworkGame&) = default;
};

} // namespace gridfire::storage
