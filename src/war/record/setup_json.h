#pragma once

#include "record/json_field.h"
#include "war/rules/state.h"

#include <array>
#include <utility>

namespace gridfire::storage {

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

/// Throws ReadError.
war::Setup readWarSetup(const Field& record);
/// The same for a scenario, where little has to be said: standard rules, no extras, no bases and no symmetry
/// go without saying.
war::Setup readScenarioSetup(const Field& record, Check check = Check::Playable);

} // namespace gridfire::storage
