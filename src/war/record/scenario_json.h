#pragma once

// A record's `scenario`. People type these, so more is forgiven, and an unknown key is refused. The readers
// throw ReadError.

#include "record/json_field.h"
#include "war/record/scenario_notes.h"

namespace gridfire::storage {

inline constexpr int kMostGoals = 4;
inline constexpr int kMostRounds = 200;
inline constexpr int kMostResources = 5000;
inline constexpr int kMostIncome = 500;

QJsonObject writeNotes(const ScenarioNotes& notes);
QJsonObject writeScenario(const war::Scenario& scenario, const ScenarioNotes& notes);

/// `setup` is the rest of the set-up, which the scenario must fit.
war::Scenario readScenario(const Field& record, const war::Setup& setup,
                           war::Check check = war::Check::Playable);
/// Those under `key`, which may be missing.
ScenarioNotes readNotes(const Field& record, std::string_view key = "scenario");

} // namespace gridfire::storage
