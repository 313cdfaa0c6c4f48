#pragma once

#include "battleship/record/body.h"
#include "control/seat_view.h"

namespace gridfire::control {

class BattleshipMatch;

class BattleshipSeatView : public SeatView {
    Q_OBJECT

public:
    BattleshipSeatView(BattleshipMatch& match, Seat seat);

    const battleship::Rules& rules() const;
    /// Whether a coin chose who fires first.
    bool tossed() const;

    bool placing() const;
    /// Every slot is empty once the battle has begun.
    battleship::Draft draft() const;
    /// Ignored unless it is legal and the battle has not begun.
    void setDraft(const battleship::Draft& draft);
    /// Needs the whole fleet. The battle begins as soon as the other seat's is ready too. Over a network the
    /// fleet is then sealed, and stays as it is.
    void confirmFleet();
    /// For a computer player, whose fleet and habits are sealed as they are handed in.
    void sealFleet(const battleship::Fleet& fleet, const battleship::Habits& habits);

    /// What a computer opponent has learned of this person, once it has placed its fleet.
    const battleship::Habits& habitsLearned() const;

    /// Only once the battle has begun. On a shared screen it lacks the seat's own fleet until the end.
    battleship::Observation observation() const;
    /// Nothing until the game is over and, over a network, the fleet has been shown.
    std::optional<battleship::Fleet> enemyFleet() const;
    /// On a shared screen, the view of whoever is to fire; else this one.
    BattleshipSeatView& inControl();

    /// How many cells the seat's next move must call: one, unless the rule is salvo.
    int volleySize() const;
    /// At a remote fleet, the event comes later, with the answer. Meanwhile the seat is not awaited.
    std::optional<battleship::Refusal> fire(const battleship::Volley& targets);
    /// What this seat has fired and has no answer to yet.
    battleship::Volley called() const;
    bool awaitsAnswer() const override { return !called().empty(); }

    /// The cells marked for the next salvo, in the order marked. They are not saved.
    const battleship::Volley& targets() const { return targets_; }
    /// Marks a cell, or unmarks it. WrongCount if the volley is full.
    std::optional<battleship::Refusal> toggleTarget(Cell cell);
    void clearTargets() { targets_.clear(); }

    const battleship::Notes& notes() const;
    void setNote(Cell cell, std::optional<battleship::Note> note);

    /// The digests that a computer opponent gave when this view first had them. Nothing until it has placed,
    /// and in a game without seals.
    const std::optional<storage::ShownDigests>& digests() const { return digests_; }
    /// The seals, opened and compared with digests(). Nothing until the game is over.
    std::optional<storage::Seals> openedSeals() const;

signals:
    void draftChanged();
    void enemyFleetSealed();
    void enemyFleetShown();
    void battleBegan();
    void eventOccurred(const gridfire::battleship::Event& event);

protected:
    bool holdsSecrets() const override { return placing(); }

private:
    friend class BattleshipMatch;

    void noteDigests();

    BattleshipMatch& match_;
    bool openedBeforePlacing_ = false;
    battleship::Volley targets_;
    std::optional<storage::ShownDigests> digests_;
};

} // namespace gridfire::control
