#pragma once

// A war in a record. The readers throw ReadError.

#include "record/json_field.h"
#include "war/record/body.h"

namespace gridfire::storage {

bool isScenario(const Field& record);

/// The set-up and its notes, which is what a friend is offered.
QJsonObject writeStart(const WarBody& body);
WarBody readStart(const Field& record);

/// The keys that a game of State of War adds to a record.
QJsonObject writeBody(const WarBody& body, const Seats& seats);

/// Checks the body by replaying it.
WarBody readWarBody(const Field& record, const Seats& seats);

using war::Check;

inline constexpr std::array<std::pair<const char*, bool war::Extras::*>, 4> kExtraKeys{
    {{"upgrades", &war::Extras::upgrades},
     {"weather", &war::Extras::weather},
     {"events", &war::Extras::events},
     {"centre", &war::Extras::centre}}};
static_assert(kExtraKeys.size() * sizeof(bool) == sizeof(war::Extras), "Every extra needs a key");

QJsonArray writeMapRows(const war::Map& map);
/// A record's `rules` and `setup`.
QJsonObject writeWarSetup(const war::Setup& setup);

war::Setup readWarSetup(const Field& record);
/// The same for a scenario, where little has to be said: standard rules, no extras, no bases and no symmetry
/// go without saying.
war::Setup readScenarioSetup(const Field& record, Check check = Check::Playable);

// A record's `scenario`, in scenario_json.cpp. People type these, so an unknown key is refused.

inline constexpr int kMostGoals = 4;
inline constexpr int kMostRounds = 200;
inline constexpr int kMostResources = 5000;
inline constexpr int kMostIncome = 500;

QJsonObject writeNotes(const ScenarioNotes& notes);
QJsonObject writeScenario(const war::Scenario& scenario, const ScenarioNotes& notes);

/// `setup` is the rest of the set-up, which the scenario must fit.
war::Scenario readScenario(const Field& record, const war::Setup& setup, Check check = Check::Playable);
/// Those under `key`, which may be missing.
ScenarioNotes readNotes(const Field& record, std::string_view key = "scenario");

} // namespace gridfire::storage
