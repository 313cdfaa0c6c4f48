#pragma once

#include "control/battleship_seat_view.h"
#include "control/match.h"

namespace gridfire::control {

/// Referees a game of Battleship: first both seats lay out their fleets, then they fire.
class BattleshipMatch : public Match {
    Q_OBJECT

public:
    explicit BattleshipMatch(const storage::Record& record);

    BattleshipSeatView& viewOf(Seat seat) const override { return *views_[seat]; }
    bool awaits(Seat seat) const override;
    bool over() const override { return game_ && game_->over(); }
    bool underWay() const override { return game_ && !game_->over(); }

    const storage::BattleshipBody& body() const { return body_; }
    /// Nothing while the fleets are being laid out.
    const std::optional<battleship::Game>& game() const { return game_; }

    /// False, with nothing changed, unless it is legal and the battle has not begun.
    bool setDraft(Seat seat, const battleship::Draft& draft);
    /// Needs the seat's whole fleet. The battle begins when both are confirmed.
    void confirmFleet(Seat seat);
    /// Takes a computer's fleet and what it has learned, and seals them. Only the first legal one counts.
    void sealFleet(Seat seat, const battleship::Fleet& fleet, const battleship::Habits& habits);

    std::optional<battleship::Refusal> play(const battleship::Move& move);
    void surrender(Seat seat) override;
    void setNote(Seat seat, Cell cell, std::optional<battleship::Note> note);

signals:
    void fleetSealed();
    void battleBegan();
    void eventOccurred(const gridfire::battleship::Event& event);

private:
    bool ready(Seat seat) const;
    void beginIfReady();

    storage::BattleshipBody& body_;
    std::optional<battleship::Game> game_;
    bool beganEmpty_; ///< No ship had been placed when the computer set to work.
    PerSeat<std::unique_ptr<BattleshipSeatView>> views_;
};

} // namespace gridfire::control
