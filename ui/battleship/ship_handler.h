#pragma once

#include "battleship/rules/fleet.h"

#include <QObject>

namespace gridfire::ui::battleship_view {

/// Picking ships up, turning them and putting them down, the same for mouse and keyboard.
///
/// A ship in hand keeps its place in the draft until it is put down, so letting go of it, or replacing the
/// draft meanwhile, can neither lose nor double a ship.
class ShipHandler : public QObject {
    Q_OBJECT

public:
    struct Hand {
        int slot = 0;
        battleship::Ship ship; ///< Where it would land.
        int deck = 0;          ///< Which of its cells is held.

        Cell heldCell() const { return ship.origin + ship.step() * deck; }
    };

    explicit ShipHandler(battleship::Rules rules);

    const battleship::Rules& rules() const { return rules_; }
    const battleship::Draft& draft() const { return draft_; }
    const std::optional<Hand>& hand() const { return hand_; }
    std::optional<int> slotInHand() const { return hand_ ? std::optional(hand_->slot) : std::nullopt; }
    /// The slot of the ship that was last put down or turned, until the layout changes in another way.
    std::optional<int> lastMoved() const { return lastMoved_; }
    /// Why the ship in hand cannot land where it is.
    std::optional<battleship::PlacementFault> fault() const;

    /// Also empties the hand.
    void setDraft(battleship::Draft draft);

    /// Takes the ship on a cell. False if there is none.
    bool pickUp(Cell cell);
    void takeFromDock(int slot, int deck, Cell over);
    /// Takes the first ship waiting in the dock; or swaps the one in hand for the next (+1) or previous (-1).
    void takeNextFromDock(Cell over, int step = 1);

    void holdOver(Cell cell);
    /// The same, but keeps the ship on the board.
    void holdWithinBoard(Cell cell);
    /// Turns the ship in hand around the held cell, and nudges it in if that is by an edge.
    void rotateHeld();
    /// The same for holdWithinBoard(): the ship is still held by the same one of its cells.
    void turnHeldAround(Cell cell);
    /// Turns the placed ship on a cell, around that cell if there is room, else around another of its own,
    /// else at the nearest place where it fits.
    void rotatePlaced(Cell cell);

    /// The legal place for the ship in `slot` that is nearest to `wanted`, lying the same way.
    std::optional<battleship::Ship> nearestFit(int slot, const battleship::Ship& wanted) const;

    /// False, and the ship stays in hand, if it cannot land.
    bool putDown();
    void returnToDock();
    void letGo();

signals:
    void handChanged();
    void draftProposed(const gridfire::battleship::Draft& draft);
    void refused(int slot, gridfire::battleship::PlacementFault fault);

private:
    void propose(int slot, std::optional<battleship::Ship> ship);

    battleship::Rules rules_;
    battleship::Draft draft_;
    std::optional<Hand> hand_;
    std::optional<int> lastMoved_;
    battleship::Draft proposal_;
};

} // namespace gridfire::ui::battleship_view
