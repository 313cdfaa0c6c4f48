#pragma once

#include "record/record.h"
#include "war/record/scenario_notes.h"
#include "war/rules/fixed_plan.h"
#include "war/rules/game.h"
#include "war/rules/level.h"
#include "war/rules/standing_order.h"

#include <vector>

namespace gridfire::war {

constexpr const auto& namesOf(Level /*level*/)
{
    return kLevelNames;
}

constexpr const auto& namesOf(FixedPlan /*plan*/)
{
    return kFixedPlanNames;
}

} // namespace gridfire::war

namespace gridfire::storage {

extern const GameKind kWar;

/// What a record holds of a game of State of War.
struct WarBody {
    war::Setup setup;
    std::vector<war::Move> moves;
    /// Where each person's units are bound. They are no part of the rules, so an entry may outlive its unit.
    PerSeat<war::StandingOrders> standingOrders;
    PerSeat<std::optional<Cell>> rallyFlags; ///< Where each person's new units go.
    bool surrenderDeclined = false;          ///< The computer has offered it, and the person played on.
    std::optional<ScenarioNotes> notes;      ///< Whenever the set-up has a scenario.
    std::optional<ScenarioNotes> drawnMap;   ///< In an ordinary war, of a map that was not generated.

    static GameKind kind() { return kWar; }

    friend bool operator==(const WarBody&, const WarBody&) = default;
};

/// The game after the body's moves, which must be legal.
war::Game replay(const WarBody& body);

/// Null unless the game is a scenario.
const ScenarioNotes* scenarioNotesOf(const Record& record);

/// Two programs may never finish a war, so theirs is a draw once the arena's last round has ended.
bool isDrawn(const war::Game& game, const Seats& seats);

} // namespace gridfire::storage
