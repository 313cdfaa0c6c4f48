#pragma once

#include "storage/record/json_field.h"
#include "storage/record/occupant.h"
#include "storage/record/war_body.h"

namespace gridfire::storage {

inline constexpr std::array<std::pair<const char*, bool war::Extras::*>, 4> kExtraKeys{
    {{"upgrades", &war::Extras::upgrades},
     {"weather", &war::Extras::weather},
     {"events", &war::Extras::events},
     {"centre", &war::Extras::centre}}};
static_assert(kExtraKeys.size() * sizeof(bool) == sizeof(war::Extras), "Every extra needs a key");

/// The keys that a game of State of War adds to a record.
QJsonObject writeBody(const WarBody& body, const Seats& seats);

/// Checks the body by replaying it. Throws ReadError.
WarBody readWarBody(const Field& record, const Seats& seats);

} // namespace gridfire::storage
