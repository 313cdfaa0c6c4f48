#pragma once

#include "storage/statistics/summary.h"
#include "war/record/body.h"
#include "war/rules/variant.h"

// What the history keeps of a war.

namespace gridfire::storage {

Ruleset rulesetOf(const war::Variant& variant);
war::Variant warVariantOf(const Ruleset& ruleset);

/// Its length is its rounds.
void summariseWar(const WarBody& body, Seat person, GameSummary& summary);

struct ScenarioSummary {
    Texts title;
    std::optional<int> mission;
    Medal medal = Medal::None; ///< None for an assisted game, and between two people.
};

/// Nothing unless the game is a war from a scenario.
std::optional<ScenarioSummary> scenarioOf(const GameSummary& game);

} // namespace gridfire::storage
