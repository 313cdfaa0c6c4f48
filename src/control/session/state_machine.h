#pragma once

#include "net/peer.h"

// The rules of a session, as a function from a state and an event to a state and the messages to send. It has
// no socket, disk, clock or randomness, and it knows no game: moves are for a RemoteDriver.
namespace gridfire::control {

/// A request for the next game.
struct NextGame {
    std::optional<net::Offer> otherRules; ///< Nothing for a rematch.
};

/// What both sides may know of a game, as the side with the later save tells it.
struct LaterRecord {
    QStringList moves;
    std::optional<net::Position> position; ///< Nothing until the last move has come.
};

struct SessionState {
    Seat seat = net::kHostSeat;
    QUuid game;
    storage::NetworkGame network; ///< All that is saved, with the stage. The link is the peer's.
    net::Abilities can;
    /// What is found of a side that never gives its proof.
    storage::Finding withoutProof = storage::Finding::Pending;

    std::optional<Seat> tossWinner;
    std::optional<NextGame> friendsRequest;

    // While comparing.
    Seat older = Seat::First;
    LaterRecord later; ///< As far as it has come to the side with the older save.
    PerSeat<bool> agreed;

    bool hangUp = false;                 ///< Once the game is closed, the link is to close too.
    std::optional<net::Failure> failure; ///< Why the game has closed before its end.

    storage::Stage stage() const { return network.stage; }
};

namespace event {

/// The host's commitment goes into an invitation by letter, so that the guest can begin at once.
struct Invite {};
struct Seated {};
/// A line of chat, within the limit.
struct Say {
    QString text;
};
/// The player asks for the next game, or agrees to it.
struct AskForNext {
    NextGame request;
    QUuid game;
    storage::NetworkGame network; ///< As that game starts.
};
struct Abandon {};
/// The player puts the session away, and may resume it.
struct Leave {};
/// How things stand after any change.
struct Status {
    bool gameEnded = false;
    bool delivered = false;
};
/// waitsOnClock() has held for as long as anyone is waited for.
struct TimeUp {};
/// For good, since the protocol cannot resume.
struct LinkLost {};
struct SavesDiffer {
    Seat older = Seat::First;
    LaterRecord own; ///< From the side with the later save. The session fills in the draws.
};
/// The player agrees to go on from the later record.
struct GoOn {};

} // namespace event

/// A message here is one that has come from the other side.
using SessionEvent = std::variant<net::Message, event::Invite, event::Seated, event::Say, event::AskForNext,
                                  event::Abandon, event::Leave, event::Status, event::TimeUp, event::LinkLost,
                                  event::SavesDiffer, event::GoOn>;

struct SessionStep {
    SessionState state;
    std::vector<net::Message> messages;
};

SessionStep step(SessionState state, const SessionEvent& event);

/// Whether the message is for the game's RemoteDriver, in place of step().
bool isForGame(const SessionState& state, const net::Message& message);

/// Whether the time for which the other side is waited for is running.
bool waitsOnClock(const SessionState& state, bool connected, bool delivered);

} // namespace gridfire::control
