#pragma once

#include "control/seat_view.h"
#include "war/play/order_book.h"

namespace gridfire::control {

class WarMatch;

/// It gets one report for each of a person's own moves, and one for any other whole turn, so that not even a
/// pause shows where the enemy stopped to think.
class WarSeatView : public SeatView {
    Q_OBJECT

public:
    /// How things stood as the seat ended its last turn, or else before the first move.
    struct LastTurn {
        war::Observation view;
        std::size_t reports = 0;
    };

    WarSeatView(WarMatch& match, Seat seat);

    /// Whether the seat is a computer's, so that a page can only look on.
    bool watchedOnly() const { return !isPerson(seats()[seat()]); }
    bool personToMove() const { return !watchedOnly() && awaited(); }
    /// It gives the map away, so before the end only a person who plays the computer is told it.
    std::optional<Seed> mapSeed() const;

    /// Null unless the game is a scenario.
    const storage::ScenarioNotes* scenarioNotes() const;

    /// As of the latest report. The fog lifts when the game is over.
    const war::Observation& observation() const { return view_; }
    /// As things stand, in the middle of a turn too.
    war::Observation observeNow() const;
    /// Every report so far, oldest first.
    const std::vector<war::SeenEvents>& reports() const { return reports_; }
    /// The cells of the units whose latest march of this turn was stopped short.
    CellSet haltedUnits() const;
    const LastTurn& lastTurn() const { return lastTurn_; }

    /// Makes the person's move.
    std::optional<war::Refusal> give(const war::Move& order);
    /// Makes a computer player's moves, until they run out or show it something new.
    void giveAll(const std::vector<war::Move>& orders);
    OrderBook& orders() { return orders_; }
    const OrderBook& orders() const { return orders_; }

    /// Whether no move of the last order could have revealed anything.
    bool canUndo() const;
    void undo();

    /// Whether the computer's offer to surrender awaits this seat's answer.
    bool surrenderOffered() const;
    void acceptSurrender();
    void declineSurrender();

signals:
    /// observation() is already the one that follows these events.
    void reported(const gridfire::war::SeenEvents& events);
    /// The report of a move that was taken back.
    void undone(const gridfire::war::SeenEvents& events);

protected:
    bool holdsSecrets() const override { return !over(); }

private:
    friend class WarMatch; // It alone tells the seat what happened, through these three.
    /// Adds to the report being written, and says whether that closed it.
    bool note(const war::SeenEvents& seen, std::optional<Seat> mover);
    void report(const war::SeenEvents& seen, std::optional<Seat> mover);
    void forgetLastMove();

    WarMatch& match_;
    war::Observation view_;
    OrderBook orders_;
    LastTurn lastTurn_{view_};
    std::vector<war::SeenEvents> reports_;
    std::vector<war::SeenEvents> unreported_; ///< Move by move, since the other person may take one back.
};

} // namespace gridfire::control
