#pragma once

#include "war/ai/plan.h"
#include "war/play/standing_orders.h"

#include <QObject>

namespace gridfire::control {

class WarMatch;
class WarSeatView;

/// A person's standing orders and rally flag. It turns each of their orders into moves, and remembers which
/// moves make up one order, so that a group's is undone as a whole.
class OrderBook : public QObject {
    Q_OBJECT

public:
    OrderBook(WarMatch& match, WarSeatView& seat);

    const war::StandingOrders& standing() const { return orders_; }
    bool hasOrderFor(Cell unit) const;
    void cancel(war::UnitId unit);
    /// Those that have ended by themselves since this was last asked.
    war::EndedOrders takeEnded() { return std::exchange(ended_, {}); }

    /// New units advance to it.
    std::optional<Cell> rallyFlag() const { return rallyFlag_; }
    void setRallyFlag(std::optional<Cell> flag);

    /// Marches as far as the unit can now. If that is short of `to`, the rest becomes a standing order.
    std::optional<war::Refusal> send(Cell from, Cell to);
    /// Gives all those units a standing order, as formUp() shares them out, and takes this turn's steps.
    void sendTogether(const CellSet& units, war::StandingOrder goal);
    /// Makes attacks that were planned from the seat's observation as it is now.
    void fire(const war::Volley& volley);

    bool canMarchOn() const;
    /// Takes this turn's steps of every standing order. If a march brings an enemy into sight it ends there,
    /// the others wait, and the answer is false.
    bool marchOn(const CellSet& standingFast = {});
    /// Makes the attacks of the units on an advance, and says whether there were any.
    bool fightOn();

signals:
    /// Without a move.
    void changed();

private:
    friend class WarSeatView; // It alone calls these four.
    /// Makes a legal move as an order of its own.
    void give(const war::Move& move);
    /// Brings the orders up to date with the seat's latest report.
    void follow(const war::SeenEvents& report, bool turnBegan);
    int movesInLastOrder() const;
    /// The last order, which began with that move, has been taken back.
    void takeBack(const war::Move& first);

    struct UndoStep {
        std::size_t firstMove = 0;
        war::StandingOrders ordersBefore;
    };

    /// The next move is the first of a new order.
    void beginOrder() { orderBegun_ = false; }
    /// Makes a legal move, after which `orders` stand. False if it sighted an enemy, unless on an advance.
    bool play(const war::Move& move, war::StandingOrders orders);
    war::StandingOrders ordersAfter(const war::Move& move);
    void setWithoutMove(war::UnitId unit, std::optional<war::StandingOrder> order);
    void noteEnded(const war::EndedOrders& ended);
    void save();

    WarMatch& match_;
    WarSeatView& seat_;
    const war::Observation& view_;
    war::StandingOrders& orders_;
    std::optional<Cell>& rallyFlag_;
    war::EndedOrders ended_;
    std::vector<UndoStep> undoSteps_;
    bool orderBegun_ = false;
};

} // namespace gridfire::control
