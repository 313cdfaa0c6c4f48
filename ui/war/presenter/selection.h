#pragma once

#include "ui/war/presenter/intent.h"

#include <set>

namespace gridfire::ui::war_view {

/// What the player has chosen and the game does not hold: the selected units, the type and cell of the next
/// one built, the pending order, the pointed cell and the attack on offer. It gives no order.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(const control::WarSeatView& seat) : seat_(seat) {}

    CellSet units() const;
    /// Nothing unless exactly one unit is selected.
    std::optional<Cell> onlyUnit() const;
    /// Selects on the player's behalf, with no word. A click on such a unit keeps it selected.
    void offer(const CellSet& cells);
    /// Those of the player's units that stand on the cells.
    void selectWithin(CellSet cells);
    void selectAll() { selectWithin(view().layout().cells()); }
    /// All of the type of the unit on the cell, or else of the types selected.
    void selectType(Cell cell);
    /// Adds the unit there to the selection, or takes it out.
    void toggle(Cell cell);
    bool empty() const { return selected_.empty() && !picked_ && pending_ == Pending::Nothing; }
    void clear();
    void endTurn();

    /// The units that can attack, and will not do so by themselves.
    CellSet unitsHoldingFire() const;
    /// Those, and the ones with no standing order that have yet to move or were stopped short.
    CellSet unitsWaiting() const;
    /// Whether an attack would cost units other than the selected ones their moves.
    bool attackEndsMoves() const;
    /// Selects the next waiting unit, and says where it is.
    std::optional<Cell> selectNext();
    /// The selected unit's target that follows that cell; if it has none, the enemy in sight or base that
    /// does.
    Cell nextTarget(Cell after) const;

    std::optional<war::UnitType> picked() const { return picked_; }
    /// The next cell to be activated gets a unit of that type.
    void pick(war::UnitType type);
    /// Where the keys build.
    std::optional<Cell> buildCell() const;
    void chooseBuildCell(Cell cell);

    Pending pending() const { return pending_; }
    void await(Pending pending, const QString& prompt);
    /// Keeps the selected units.
    void dropPickAndPending();

    std::optional<Cell> pointed() const { return pointed_; }
    /// `side` is the step towards the edge of the cell that the mouse is at.
    void pointAt(std::optional<Cell> cell, Cell side = {});
    /// What a click on the pointed cell would do. The attack on offer is the first of any strikes.
    std::optional<Intent> intent() const;
    void offerNextStrike();

    /// What it shows before any order is given.
    Marks marks() const;
    /// What a click on the pointed cell would do, in words.
    QString hint() const;

signals:
    void changed();
    void said(const QString& sentence);
    /// What was said of the selection, the picked type or the pending order no longer holds.
    void dropped();
    void refused(const QString& reason);

private:
    /// A unit's place in the queue for orders. Those with a target come last, since an attack ends moving.
    using Rank = std::pair<bool, war::UnitId>;
    Rank rankOf(Cell unit) const;
    const war::Observation& view() const { return seat_.observation(); }

    const control::WarSeatView& seat_;
    std::set<war::UnitId> selected_;
    bool byPlayer_ = false;
    Rank lastSelected_{};
    CellSet haltsOffered_;
    std::optional<war::UnitType> picked_; ///< Never together with selected units or a pending order.
    std::optional<Cell> buildCell_;
    Pending pending_ = Pending::Nothing;
    std::optional<Cell> pointed_;
    Cell side_;
    int strikesPassed_ = 0;
};

} // namespace gridfire::ui::war_view
