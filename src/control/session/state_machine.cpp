#include "control/session/state_machine.h"

#include "control/session/shared_chance.h"
#include "net/limits.h"

namespace gridfire::control {
namespace {

using storage::Finding;
using storage::Stage;

/// One step. There is an on() for each event, and for each message.
class Transition {
public:
    explicit Transition(SessionStep& step)
        : state_(step.state), network_(state_.network), stage_(network_.stage), messages_(step.messages)
    {
    }

    void on(const net::Message& message)
    {
        std::visit([this](const auto& typed) { on(typed); }, message);
    }

    // The opening.

    void on(event::Invite /*invite*/) { send(net::Commit{chance().nextDigest()}); }

    void on(event::Seated /*seated*/)
    {
        if (stage_ != Stage::Inviting)
            return;
        if (state_.can.byLetter && state_.seat == net::kHostSeat)
            stage_ = Stage::Committing;
        else
            open();
    }

    void on(const net::Commit& commit)
    {
        if (stage_ != Stage::Committing)
            return outOfPlace();
        network_.draws.theirDigest = commit.digest;
        stage_ = network_.draws.tossDue ? Stage::Tossing : Stage::Playing;
        if (stage_ == Stage::Tossing)
            send(chance().show());
    }

    void on(const net::Number& number)
    {
        if (stage_ != Stage::Tossing)
            return outOfPlace();
        const auto toss = chance().take(number);
        if (!toss)
            return foul(Finding::FalseNumber, "its number for the toss is not the one that it committed to");
        state_.tossWinner = static_cast<std::uint64_t>(*toss) % 2 == 0 ? net::kHostSeat : net::kGuestSeat;
        network_.draws.tossDue = false;
        stage_ = Stage::Playing;
    }

    void on(const net::Surrender& /*surrender*/) { outOfPlace(); }
    void on(const net::GameMessage& /*move*/) { outOfPlace(); }

    // Chat.

    void on(const event::Say& say)
    {
        send(net::Chat{say.text});
        addChat({true, say.text});
    }

    void on(const net::Chat& chat) { addChat({false, chat.text}); }

    // The end.

    void on(const event::Status& status)
    {
        if (stage_ == Stage::Playing && status.gameEnded)
            stage_ = Stage::Checking;
        if (status.delivered && (stage_ == Stage::Leaving || judged()))
            stage_ = Stage::Closed;
    }

    void on(event::TimeUp /*timeUp*/)
    {
        if (stage_ == Stage::Closed)
            state_.hangUp = true;
        else if (stage_ == Stage::Checking)
            close(Stage::Leaving);
    }

    void on(event::LinkLost /*lost*/) { close(Stage::Closed); }

    void on(event::Abandon /*abandon*/)
    {
        state_.hangUp = true;
        if (stage_ == Stage::Inviting)
            stage_ = Stage::Closed;
        if (state_.can.byLetter && std::exchange(state_.friendsRequest, std::nullopt))
            return send(net::Abandon{});
        if (network_.closed())
            return;
        if (stage_ == Stage::Comparing)
            state_.failure = {net::Cause::OutOfStep};
        if (stage_ != Stage::Checking)
            send(net::Abandon{});
        stage_ = Stage::Leaving;
    }

    // Release 1.1.0, which cannot propose, expects no `abandon` after a game.
    void on(event::Leave /*leave*/)
    {
        if (state_.can.byLetter)
            return;
        if (awaitsAnswer())
            on(event::Abandon{});
        else if (stage_ == Stage::Closed && state_.can.propose && !state_.hangUp)
            send(net::Abandon{}); // So that nobody waits for the answer to a rematch.
    }

    void on(net::Abandon /*abandon*/)
    {
        if (stage_ == Stage::Comparing)
            state_.failure = {net::Cause::OutOfStep};
        else if (stage_ < Stage::Checking)
            state_.failure = {net::Cause::Abandoned};
        friendLeaves();
    }

    void on(const net::Foul& foul)
    {
        state_.failure = {net::Cause::Accused, storage::toQString(storage::kFindingNames[foul.finding])};
        friendLeaves();
    }

    // The next game.

    void on(const event::AskForNext& ask)
    {
        if (stage_ != Stage::Closed)
            return;
        const auto theirs = std::exchange(state_.friendsRequest, std::nullopt);
        const auto& rules = ask.request.otherRules;
        const bool agrees = theirs && theirs->otherRules == rules;
        send(rules ? net::Message(net::Propose{*rules, theirs && !agrees}) : net::Rematch{});
        auto chat = std::move(network_.chat);
        network_ = ask.network;
        network_.chat = std::move(chat);
        state_.game = ask.game;
        stage_ = rules ? Stage::Proposed : Stage::Asked;
        if (agrees)
            open();
    }

    void on(net::Rematch /*rematch*/)
    {
        if (stage_ == Stage::Asked)
            open();
        else
            takeRequest({}, false);
    }

    void on(const net::Propose& proposal)
    {
        if (stage_ == Stage::Proposed && proposal.offer.game == state_.game)
            open();
        else
            takeRequest({proposal.offer}, proposal.instead);
    }

    // An older save.

    void on(const event::SavesDiffer& differ)
    {
        const bool mendable = (network_.inPlay() || stage_ == Stage::Comparing) &&
                              !network_.bothSurrendered && !isFoul(network_.fairPlay.finding);
        if (!mendable)
            return callOff();
        stage_ = Stage::Comparing;
        state_.older = differ.older;
        state_.later = {};
        state_.agreed = {};
        send(net::Differ{state_.game, differ.older});
        if (!differ.own.position)
            return;
        for (qsizetype first = 0; first < differ.own.moves.size(); first += kPastMovesPerMessage)
            send(net::PastMoves{differ.own.moves.mid(first, kPastMovesPerMessage)});
        network_.draws.shown = false;
        send(net::Position{network_.draws.count, chance().nextDigest(), differ.own.position->details});
    }

    void on(const net::Differ& differ)
    {
        if (stage_ != Stage::Comparing)
            outOfPlace();
        else if (differ != net::Differ{state_.game, state_.older})
            callOff();
    }

    void on(const net::PastMoves& past)
    {
        if (!awaitsLaterRecord())
            return outOfPlace();
        state_.later.moves += past.moves;
        if (state_.later.moves.size() > storage::kMaxMoves)
            callOff();
    }

    void on(const net::Position& position)
    {
        if (!awaitsLaterRecord())
            return outOfPlace();
        state_.later.position = position;
        if (position.draws == network_.draws.count && position.digest != network_.draws.theirDigest)
            callOff();
    }

    void on(event::GoOn /*goOn*/)
    {
        if (stage_ != Stage::Comparing || awaitsLaterRecord() || state_.agreed[state_.seat])
            return;
        send(net::GoOn{});
        agree(state_.seat);
    }

    void on(net::GoOn /*goOn*/)
    {
        if (stage_ != Stage::Comparing)
            return outOfPlace();
        agree(opponentOf(state_.seat));
    }

private:
    /// Even the longest salvoes fit a line then.
    static constexpr int kPastMovesPerMessage = 30;

    void send(net::Message message) { messages_.push_back(std::move(message)); }
    SharedChance chance() { return {network_.draws, state_.game, state_.seat}; }

    bool judged() const { return stage_ == Stage::Checking && network_.fairPlay.finding != Finding::Pending; }
    bool awaitsAnswer() const { return stage_ == Stage::Asked || stage_ == Stage::Proposed; }
    bool awaitsLaterRecord() const
    {
        return stage_ == Stage::Comparing && state_.older == state_.seat && !state_.later.position;
    }

    void open()
    {
        stage_ = state_.can.prove ? Stage::Committing : Stage::Playing;
        if (state_.can.prove)
            send(net::Commit{chance().nextDigest()});
    }

    void outOfPlace()
    {
        if (stage_ == Stage::Comparing)
            callOff();
        else if (stage_ == Stage::Committing || stage_ == Stage::Tossing)
            foul(Finding::OutOfTurn, "it moved before the game had begun");
    }

    void foul(Finding finding, const char* reason)
    {
        send(net::Foul{finding});
        network_.fairPlay.finding = finding;
        state_.failure = {net::Cause::BadMessage, reason};
        state_.hangUp = true;
        stage_ = Stage::Closed;
    }

    void addChat(storage::ChatLine line)
    {
        if (std::ssize(network_.chat) == storage::kChatLinesKept)
            network_.chat.erase(network_.chat.begin());
        network_.chat.push_back(std::move(line));
    }

    void close(Stage next)
    {
        if (stage_ == Stage::Checking && !judged())
            network_.fairPlay.finding = state_.withoutProof;
        stage_ = next;
    }

    void friendLeaves()
    {
        close(Stage::Closed);
        state_.friendsRequest.reset();
        state_.hangUp = true;
    }

    void takeRequest(const NextGame& request, bool instead)
    {
        // Of two requests that cross, the host's stands.
        if (awaitsAnswer() && !instead && state_.seat == net::kHostSeat)
            return;
        if (!awaitsAnswer() && stage_ != Stage::Checking && !network_.closed())
            return outOfPlace();
        // Whoever asks has closed the last game, and so has had every message of it.
        if (awaitsAnswer() || judged())
            stage_ = Stage::Closed;
        state_.friendsRequest = request;
    }

    /// Nobody is accused, since an accident and a cheat look alike.
    void callOff()
    {
        if (!network_.closed())
            state_.failure = {net::Cause::OutOfStep};
        send(net::Abandon{});
        state_.hangUp = true;
        stage_ = Stage::Leaving;
    }

    void agree(Seat seat)
    {
        state_.agreed[seat] = true;
        if (!state_.agreed[opponentOf(seat)])
            return;
        stage_ = Stage::Playing;
        if (const auto& position = state_.later.position)
            network_.draws = {network_.draws.secret, position->draws, false, position->digest};
    }

    SessionState& state_;
    storage::NetworkGame& network_;
    Stage& stage_;
    std::vector<net::Message>& messages_;
};

} // namespace

SessionStep step(SessionState state, const SessionEvent& event)
{
    SessionStep next{std::move(state)};
    Transition transition(next);
    std::visit([&transition](const auto& typed) { transition.on(typed); }, event);
    return next;
}

bool isForGame(const SessionState& state, const net::Message& message)
{
    const bool request =
        std::holds_alternative<net::Rematch>(message) || std::holds_alternative<net::Propose>(message);
    if (!state.network.inPlay() || (request && state.stage() == Stage::Checking))
        return false;
    return !std::holds_alternative<net::Chat>(message) && !std::holds_alternative<net::Abandon>(message) &&
           !std::holds_alternative<net::Foul>(message);
}

bool waitsOnClock(const SessionState& state, bool connected, bool delivered)
{
    if (state.can.byLetter)
        return false;
    if (state.stage() == Stage::Closed)
        return !connected && !state.hangUp;
    // A friend who is away, or cannot save, is waited for however long it takes.
    return state.stage() == Stage::Checking && (state.network.fairPlay.finding != Finding::Pending ||
                                                !state.can.resume || (connected && delivered));
}

} // namespace gridfire::control
