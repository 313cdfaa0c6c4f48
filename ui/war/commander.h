#pragma once

#include "control/war_match.h"
#include "ui/war/intent.h"

namespace gridfire::ui::war_view {

/// Turns the player's clicks and keys into orders. It holds what the game does not: the selected unit, the
/// cell for the next one built, and the artillery block on offer. Call it only on the person's turn.
class Commander : public QObject {
    Q_OBJECT

public:
    explicit Commander(control::WarMatch& match, QObject* parent = nullptr);

    void pointAt(std::optional<Cell> cell);
    void activate(Cell cell);
    /// Turns the artillery block, or cancels the standing order of the unit there, or else deselects.
    void activateSecondary(Cell cell);
    void deselect();
    void turnBlock();
    /// Selects the next unit that awaits orders, and says where it is.
    std::optional<Cell> selectNext();
    /// The selected unit's target that follows that cell; if it has none, the enemy in sight or base that
    /// does.
    Cell nextTarget(Cell after) const;

    void build(war::UnitType type);
    void upgrade(war::Upgrade upgrade) { give(upgrade); }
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
    void give(const war::Move& order);
    void send(const RouteMark& mark, Cell to);
    void strike(const war::Attack& attack);

    control::WarMatch& match_;
    std::optional<war::UnitId> selected_;
    Rank lastSelected_{};
    std::optional<Cell> pointed_;
    std::optional<Cell> muster_;
    std::size_t blockTurns_ = 0;
};

} // namespace gridfire::ui::war_view
