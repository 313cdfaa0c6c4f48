#include "storage/record/occupant.h"

#include "common/overloaded.h"

namespace gridfire::storage {

std::string_view keywordOf(const Occupant& occupant)
{
    const Overloaded skillName{[](battleship::Level level) { return battleship::kLevelNames[level]; },
                               [](war::Level level) { return war::kLevelNames[level]; },
                               [](war::FixedPlan plan) { return war::kFixedPlanNames[plan]; }};
    return std::visit(
        Overloaded{[](const Person&) { return std::string_view("person"); },
                   [&](const Computer& computer) { return std::visit(skillName, computer.skill); }},
        occupant);
}

} // namespace gridfire::storage
