#pragma once

#include "control/war_seat_view.h"
#include "ui/war/presenter/intent.h"

namespace gridfire::ui::war_view {

/// Turns the player's clicks and keys into orders. It holds what the game does not: the selected unit, the
/// type and cell of the next one built, and the artillery block on offer. Call it only on the person's turn.
class Commander : public QObject {
    Q_OBJECT

public:
    explicit Commander(control::WarSeatView& match, QObject* parent = nullptr);

    void pointAt(std::optional<Cell> cell);
    std::optional<Cell> pointed() const { return pointed_; }
    void activate(Cell cell);
    /// The press that activated a unit has become a drag, which keeps the unit selected.
    void beginDrag();
    /// Ends a drag with the order that a click there would give.
    void drop(Cell cell);
    /// Turns the artillery block, or cancels the standing order of the unit there, or else deselects.
    void activateSecondary(Cell cell);
    void deselect();
    void turnBlock();
    /// Selects the next unit that awaits orders, and says where it is.
    std::optional<Cell> selectNext();
    /// The selected unit's target that follows that cell; if it has none, the enemy in sight or base that
    /// does.
    Cell nextTarget(Cell after) const;

    /// Builds on the marked cell.
    void build(war::UnitType type);
    /// The next cell to be activated gets a unit of that type.
    void pick(war::UnitType type);
    void upgrade(war::Upgrade upgrade);
    void endTurn();
    /// False if no unit there has one.
    bool cancelStandingOrder(Cell cell);
    /// False, having said why, if a unit sighted an enemy.
    bool marchOn();
    void undo();

    /// The units that can attack, and those that have yet to move and have no standing order.
    war::CellSet unitsWaiting() const;
    Marks marks() const;
    /// What a click on the pointed cell would do, in words.
    QString hint() const;

signals:
    /// marks() and hint() may be different.
    void changed();
    void said(const QString& sentence);
    /// What was said of the selected unit or the picked type no longer holds.
    void choiceDropped();
    void refused(const QString& reason);

private:
    /// A unit's place in the queue for orders. Those with a target come last, since an attack ends moving.
    using Rank = std::pair<bool, war::UnitId>;

    Rank rankOf(Cell unit) const;
    const war::Observation& view() const { return match_.observation(); }
    std::optional<Cell> selected() const;
    std::optional<Cell> muster() const;
    std::optional<Intent> pointedIntent() const;
    bool hasStandingOrder(Cell cell) const;
    void select(std::optional<Cell> cell);
    void selectAndSay(Cell cell);
    void place(war::UnitType type, Cell cell);
    war::CellSet spentUnits() const;
    void give(const war::Move& order);
    void send(const RouteMark& mark, Cell to);
    void strike(const war::Attack& attack);

    control::WarSeatView& match_;
    std::optional<war::UnitId> selected_;
    std::optional<war::UnitType> picked_; ///< Never together with a selected unit.
    std::optional<Cell> pressed_;         ///< The unit that was activated last, which a drag would move.
    Rank lastSelected_{};
    std::optional<Cell> pointed_;
    std::optional<Cell> muster_;
    std::size_t blockTurns_ = 0;
};

} // namespace gridfire::ui::war_view
