#pragma once

#include "ui/war/presenter/intent.h"
#include "war/play/war_seat_view.h"

#include <set>

namespace gridfire::ui::war_view {

/// Turns the player's clicks and keys into orders. It holds what the game does not: the selected units, the
/// type and cell of the next one built, and the artillery block on offer. Call it only on the person's turn.
class Commander : public QObject {
    Q_OBJECT

public:
    explicit Commander(control::WarSeatView& match, QObject* parent = nullptr);

    // Choosing units, in commander_selection.cpp.
    /// Those of the player's units that stand on the cells.
    void selectWithin(war::CellSet cells);
    void selectAll() { selectWithin(view().layout().cells()); }
    /// All of the type of the unit on the cell, or else of the types selected.
    void selectType(Cell cell);
    /// Adds the unit there to the selection, or takes it out.
    void toggle(Cell cell);
    void deselect();
    /// Selects the next unit that awaits orders, and says where it is.
    std::optional<Cell> selectNext();
    /// The selected unit's target that follows that cell; if it has none, the enemy in sight or base that
    /// does.
    Cell nextTarget(Cell after) const;
    /// The units that can attack, and those that have yet to move and have no standing order.
    war::CellSet unitsWaiting() const;
    /// The units that can attack, and will not do so by themselves.
    war::CellSet unitsHoldingFire() const;

    void pointAt(std::optional<Cell> cell);
    std::optional<Cell> pointed() const { return pointed_; }
    void activate(Cell cell);
    /// The press that activated a unit has become a drag, which keeps it selected, and the group that it was
    /// in.
    void beginDrag();
    /// Ends a drag with the order that a click there would give.
    void drop(Cell cell);
    /// Turns the artillery block, or cancels the standing order or rally flag there, or else deselects.
    void activateSecondary(Cell cell);
    void turnBlock();

    /// Builds on the marked cell.
    void build(war::UnitType type);
    /// The next cell to be activated gets a unit of that type.
    void pick(war::UnitType type);
    void upgrade(war::Upgrade upgrade);
    void endTurn();
    /// Of the unit there, with the rest of its group if it is selected; or else the rally flag. False if
    /// there is neither.
    bool cancelStandingOrder(Cell cell);
    /// False, having said why, if a unit sighted an enemy.
    bool marchOn() { return marchAllBut({}); }
    void undo();

    // Orders for many units, in commander_army.cpp. Asking twice for an advance or a flag takes it back.
    Pending pending() const { return pending_; }
    /// The next cell is where the selected units, or else all, advance to.
    void askForAdvance();
    void advanceTo(Cell cell);
    /// The next cell gets the rally flag.
    void askForRallyFlag();
    /// Shows the attacks that are left, and when asked again makes them.
    void fireAtWill();

    Marks marks() const;
    /// What a click on the pointed cell would do, in words.
    QString hint() const;

signals:
    /// marks() and hint() may be different.
    void changed();
    void said(const QString& sentence);
    /// What was said of the selection, the picked type or the pending order no longer holds.
    void choiceDropped();
    void refused(const QString& reason);

private:
    /// A unit's place in the queue for orders. Those with a target come last, since an attack ends moving.
    using Rank = std::pair<bool, war::UnitId>;

    Rank rankOf(Cell unit) const;
    const war::Observation& view() const { return match_.observation(); }
    war::CellSet selection() const;
    /// Nothing unless exactly one unit is selected.
    std::optional<Cell> selected() const;
    std::optional<Cell> muster() const;
    std::optional<Intent> pointedIntent() const;
    bool hasStandingOrder(Cell cell) const;
    void select(const war::CellSet& cells);
    void selectAndSay(const war::CellSet& cells);
    void await(Pending pending, const QString& prompt);
    void place(war::UnitType type, Cell cell);
    war::CellSet spentUnits() const;
    war::Volley volleyAtWill() const;
    std::vector<StandingOrderMark> standingOrderMarks() const;
    void give(const war::Move& order);
    void send(const RouteMark& mark, Cell to);
    void sendSelection(war::StandingOrder goal);
    void plantRallyFlag(Cell cell);
    bool marchAllBut(const war::CellSet& standingFast);
    bool finishMoving(const war::CellSet& shooters);
    void strike(const war::Attack& attack);
    void fire(const war::CellSet& shooters, const war::CellSet& targets);

    control::WarSeatView& match_;
    std::set<war::UnitId> selected_;
    std::optional<war::UnitType> picked_; ///< Never together with a selection or a pending order.
    Pending pending_ = Pending::Nothing;
    war::CellSet pressed_; ///< What a drag would move: the unit that was activated last, or its group.
    Rank lastSelected_{};
    std::optional<Cell> pointed_;
    std::optional<Cell> muster_;
    std::size_t blockTurns_ = 0;
};

} // namespace gridfire::ui::war_view
