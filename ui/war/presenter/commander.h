#pragma once

#include "ui/war/presenter/selection.h"

namespace gridfire::ui::war_view {

/// Turns the player's clicks and keys into orders for the selection. Call it only on the person's turn.
class Commander : public QObject {
    Q_OBJECT

public:
    Commander(control::WarSeatView& seat, Selection& selection) : seat_(seat), selection_(selection) {}

    void activate(Cell cell);
    /// The press that activated a unit has become a drag, which keeps it selected, and the group that it was
    /// in.
    void beginDrag();
    /// Ends a drag with the order that a click there would give.
    void drop(Cell cell);
    /// Offers another way to attack, or cancels the standing order or rally flag there, or else deselects.
    void activateSecondary(Cell cell);

    /// Builds on the marked cell.
    void build(war::UnitType type);
    void upgrade(war::Upgrade upgrade);
    void endTurn();
    void undo();

    /// Of the unit there, with the rest of its group if it is selected; or else the rally flag. False if
    /// there is neither.
    bool cancelStandingOrder(Cell cell);
    /// False, having said why, if a unit sighted an enemy.
    bool marchOn() { return marchAllBut({}); }

    /// The next cell is where the selected units, or else all, advance to. Asking twice takes it back.
    void askForAdvance();
    void advanceTo(Cell cell);
    /// The next cell gets the rally flag. Asking twice takes it back.
    void askForRallyFlag();
    /// Shows the attacks that are left, and when asked again makes them.
    void fireAtWill();

signals:
    void said(const QString& sentence);
    void refused(const QString& reason);

private:
    const war::Observation& view() const { return seat_.observation(); }
    void give(const war::Move& order);
    void send(const SingleMove& move);
    void sendSelection(war::StandingOrder goal);
    void plantRallyFlag(Cell cell);
    bool marchAllBut(const CellSet& standingFast);
    bool finishMoving(const CellSet& shooters);
    void strike(const Strike& strike);
    void fire(const CellSet& shooters, const CellSet& targets);

    control::WarSeatView& seat_;
    Selection& selection_;
    CellSet pressed_; ///< What a drag would move: the unit that was activated last, or its group.
};

} // namespace gridfire::ui::war_view
