#pragma once

#include "war/ai/plan.h"
#include "war/record/body.h"
#include "war/rules/events.h"
#include "war/rules/paths.h"

#include <QCoreApplication>

#include <map>

namespace gridfire::ui::war_view {

/// What a viewer has seen since its own turn ended. It stays on the board as arrows and numbers, so that the
/// enemy's turn can be read without having been watched.
class Recap {
    Q_DECLARE_TR_FUNCTIONS(Recap)

public:
    struct Harm {
        int damage = 0;
        bool fatal = false;
        bool operator==(const Harm&) const = default;
    };

    /// A game with no luck in it opens with no word of whose turn it is: `ownTurn` says.
    explicit Recap(Seat viewer, bool ownTurn = false) : viewer_(viewer), ownTurn_(ownTurn) {}

    /// Ignores the viewer's own turn, and starts afresh when that is over.
    void add(const war::SeenEvent& event);

    const std::vector<std::vector<Cell>>& marches() const { return marches_; }
    const std::vector<war::Attack>& attacks() const { return attacks_; }
    const std::map<Cell, Harm>& harm() const { return harm_; }

    /// A few short sentences, the gravest first.
    QString text() const;

private:
    Seat viewer_;
    bool ownTurn_;
    std::vector<std::vector<Cell>> marches_;
    std::vector<war::Attack> attacks_;
    std::map<Cell, Harm> harm_;
    int unitsLost_ = 0;
    int villagesTaken_ = 0;
    int baseDamage_ = 0;
    bool glimpsed_ = false;
    int newlyInSight_ = 0;
    war::RoundEvent event_ = war::RoundEvent::None;
    war::Weather weather_ = war::Weather::Clear;
};

struct RouteMark {
    Cell from;
    war::Route route;
    bool operator==(const RouteMark&) const = default;
};

/// The route can end short of the flag, which stays where it was put.
struct StandingOrderMark {
    enum class Stress { Faint, Plain, Strong };

    RouteMark way;
    Cell flag;
    war::OrderKind kind = war::OrderKind::March;
    Stress stress = Stress::Plain;
    bool operator==(const StandingOrderMark&) const = default;
};

/// Everything drawn on the battlefield besides the observation itself.
struct Marks {
    CellSet selected;
    std::optional<Cell> buildCell;       ///< Where the next unit will be built.
    std::optional<war::UnitType> picked; ///< Picked in the shop, and waiting for one of the `sites`.
    CellSet sites;
    CellSet reachable;
    CellSet fieldOfFire; ///< Of the selected gun: from the pointed destination, or else from where it stands.
    CellSet targets;
    CellSet threatened;
    CellSet spent; ///< Own units with nothing left to do.
    CellSet armed; ///< Own units that have a target.
    std::vector<StandingOrderMark> standingOrders;
    std::optional<Cell> rallyFlag;

    // What a click on the pointed cell, or a second press of Fire at will, would do.
    std::optional<RouteMark> route;
    std::optional<war::AttackPreview> attack;
    CellSet sight;  ///< What the unit would see from where it stops, and nobody sees now.
    CellSet places; ///< Where the units of a group would stop.
    war::Volley volley;

    war::Orders suggestion;
    std::optional<Recap> recap;
};

} // namespace gridfire::ui::war_view
