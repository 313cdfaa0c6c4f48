#pragma once

#include "control/match.h"
#include "war/play/war_seat_view.h"

namespace gridfire::control {

/// Referees a game of State of War. It tells each seat what it saw, and draws each round's luck unless that
/// comes over a network.
class WarMatch : public Match {
    Q_OBJECT

public:
    explicit WarMatch(const storage::Record& record);

    WarSeatView& viewOf(Seat seat) const override { return *views_[seat]; }
    bool awaits(Seat seat) const override;
    bool over() const override { return game_.outcome().has_value(); }
    bool underWay() const override;
    /// Two computers stop where the arena would call it a draw.
    bool drawn() const { return storage::isDrawn(game_, seats()); }

    const war::Game& game() const { return game_; }
    war::StandingOrders& standingOrdersOf(Seat seat) { return body_.standingOrders[seat]; }
    std::optional<Cell>& rallyFlagOf(Seat seat) { return body_.rallyFlags[seat]; }
    void saveStandingOrders() { touch(); }

    /// Makes a legal move for the seat to move. `beforeReports` is shown what it caused.
    void play(const war::Move& move, const std::function<void(const war::Events&)>& beforeReports);
    /// Makes a computer player's orders, as far as war::applyOrders takes them.
    void play(const std::vector<war::Move>& orders);
    /// Needs game().canUndo(). `beforeSaving` runs once every view has gone back.
    void undo(const std::function<void()>& beforeSaving);
    void surrender(Seat seat) override;

    /// Whether that seat's computer found its position hopeless as its last turn ended, and has had no
    /// answer.
    bool offersSurrender(Seat seat) const { return offeredBy_ == seat && !over(); }
    /// It is never made again. Ending the turn does the same.
    void declineSurrender();

private:
    bool hasPerson() const { return isPerson(seats()[viewingSeat(seats())]); }
    void report(const war::Events& events, std::optional<Seat> mover);
    void weighSurrender(std::optional<Seat> mover);
    void settle();

    storage::WarBody& body_;
    war::Game game_;
    PerSeat<std::unique_ptr<WarSeatView>> views_;
    std::optional<Seat> offeredBy_;
};

} // namespace gridfire::control
