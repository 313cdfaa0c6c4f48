#pragma once

// A record's `scenario`. People type these, so more is forgiven, and an unknown key is refused. The readers
// throw ReadError.

#include "record/json_field.h"
#include "war/record/scenario_notes.h"

namespace gridfire::storage {

QJsonObject writeScenario(const war::Scenario& scenario, const ScenarioNotes& notes);

/// `setup` is the rest of the set-up, which the scenario must fit.
war::Scenario readScenario(const Field& record, const war::Setup& setup);
ScenarioNotes readScenarioNotes(const Field& record);

} // namespace gridfire::storage
