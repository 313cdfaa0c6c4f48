#pragma once

#include "control/match.h"
#include "control/starter.h"
#include "control/war_standing_orders.h"
#include "war/orders.h"

namespace gridfire::control {

struct WarOptions {
    war::Level level = war::Level::Recruit;
    Starter starter = Starter::You;
    war::Extras extras;
    std::optional<Seed> seed; ///< Nothing for a fresh one, short enough to pass on by word of mouth.
};

storage::Record newRecord(const WarOptions& options);

/// The same map, opponent, extras and first turn. The record must be of State of War.
WarOptions rematchOptions(const storage::Record& record);

/// A game of State of War. It draws the chance moves, carries out standing orders, and tells the person's
/// seat what it saw: one report for each of its own moves, and one for the computer's whole turn, so that not
/// even a pause shows where the computer stopped to think.
class WarMatch : public Match {
    Q_OBJECT

public:
    explicit WarMatch(const storage::Record& record);

    Seat seat() const { return viewingSeat(seats_); }
    Seed seed() const { return header_.seed; }
    std::optional<war::Level> enemyLevel() const { return levelAt(opponentOf(seat())); }
    /// Whether the computer has both seats.
    bool watchedOnly() const { return levelAt(seat()).has_value(); }
    bool personToMove() const { return !watchedOnly() && game_.toMove() == seat(); }

    /// As of the latest report. The fog lifts when the game is over.
    const war::Observation& observation() const { return view_; }
    /// Every report so far, oldest first.
    const std::vector<war::SeenEvents>& reports() const { return reports_; }
    /// Empty until the game is over.
    std::vector<PerSeat<int>> armyValueByRound() const;

    /// Makes the person's move. A unit that marches or attacks forgets its standing order.
    std::optional<war::Refusal> give(const war::Move& order);
    /// Marches as far as the unit can now. If that is short of `to`, the rest becomes a standing order.
    std::optional<war::Refusal> send(Cell from, Cell to);

    const StandingOrders& standingOrders() const { return body_.standingOrders[seat()]; }
    void cancelStandingOrder(war::UnitId unit);
    bool canMarchOn() const;
    /// Takes this turn's steps of every standing order. If one brings an enemy into sight it ends there, the
    /// others wait, and the answer is false.
    bool marchOn();

    bool canUndo() const { return personToMove() && game_.canUndo(); }
    void undo();

    storage::Record record() const override { return {header_, body_, seats_}; }
    bool over() const override { return game_.outcome().has_value(); }
    bool underWay() const override;
    void surrender() override;
    bool computerToMove() const override;
    Task computerMove() override;
    bool computerWaitsForBeat() const override { return watchedOnly(); }

signals:
    /// observation() is already the one that follows these events.
    void reported(const gridfire::war::SeenEvents& events);
    /// The report of the move that was taken back.
    void undone(const gridfire::war::SeenEvents& events);
    void standingOrdersChanged();

private:
    /// Makes a legal move of the person's, after which `orders` stand. False if it sighted an enemy.
    bool play(const war::Move& move, StandingOrders orders);
    /// Adds to the report being written, and closes it unless the computer is in the middle of its turn.
    bool note(const war::Events& events, std::optional<Seat> mover);
    void report(const war::Events& events, std::optional<Seat> mover);
    void keepThroughUndo(war::UnitId unit);
    void settle();
    void touch();

    std::optional<war::Level> levelAt(Seat each) const { return storage::skillOf<war::Level>(seats_[each]); }

    storage::Header header_;
    storage::Seats seats_;
    storage::WarBody body_;
    war::Game game_;
    war::Observation view_;
    std::vector<war::SeenEvents> reports_;
    war::SeenEvents unreported_;
    std::vector<StandingOrders> ordersBeforeMove_; ///< One for each move that can be undone.
};

} // namespace gridfire::control
