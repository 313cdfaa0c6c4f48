#pragma once

#include "battleship/play/battleship_seat_view.h"
#include "control/match.h"

namespace gridfire::control {

/// Referees a game of Battleship: first both seats lay out their fleets, then they fire.
class BattleshipMatch : public Match {
public:
    explicit BattleshipMatch(const storage::Record& record);

    BattleshipSeatView& viewOf(Seat seat) const override { return *views_[seat]; }
    bool awaits(Seat seat) const override;
    bool over() const override { return battle_ && battle_->over(); }
    bool underWay() const override { return battle_ && !battle_->over() && !calledOff(); }

    const storage::BattleshipBody& body() const { return body_; }
    /// Nothing while the fleets are being laid out.
    const std::optional<battleship::Battle>& battle() const { return battle_; }
    /// Whether the seat has handed in its fleet.
    bool ready(Seat seat) const;

    /// False, with nothing changed, unless it is legal and the battle has not begun.
    bool setDraft(Seat seat, const battleship::Draft& draft);
    /// Needs the seat's whole fleet, unless it is remote. The battle begins when both are confirmed.
    void confirmFleet(Seat seat);
    /// Takes a computer's fleet and what it has learned, and seals them. Only the first legal one counts.
    void sealFleet(Seat seat, const battleship::Fleet& fleet, const battleship::Habits& habits);

    /// A volley at a remote fleet is only called, and is made by takeAnswers().
    std::optional<battleship::Refusal> play(const battleship::Move& move);
    /// The remote seat's answers to the volley that was called. Some layout must give them.
    void takeAnswers(const std::vector<battleship::Shot>& shots);
    /// The remote seat's fleet, at the end. It must give every answer that was taken.
    void showFleet(const battleship::Fleet& fleet);
    void surrender(Seat seat) override;
    void setNote(Seat seat, Cell cell, std::optional<battleship::Note> note);

private:
    void beginIfReady();
    void resolve(const battleship::Move& move);

    storage::BattleshipBody& body_;
    std::optional<battleship::Battle> battle_;
    bool beganEmpty_; ///< No ship had been placed when the computer set to work.
    PerSeat<std::unique_ptr<BattleshipSeatView>> views_;
};

} // namespace gridfire::control
