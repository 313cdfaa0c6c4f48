#include "storage/record/occupant.h"

#include "common/overloaded.h"

namespace gridfire::storage {

std::string_view keywordOf(const Occupant& occupant)
{
    const auto* computer = std::get_if<Computer>(&occupant);
    if (computer == nullptr)
        return "person";
    return std::visit(Overloaded{[](battleship::Level level) { return battleship::kLevelNames[level]; },
                                 [](war::Level level) { return war::kLevelNames[level]; },
                                 [](war::FixedPlan plan) { return war::kFixedPlanNames[plan]; }},
                      computer->skill);
}

} // namespace gridfire::storage
