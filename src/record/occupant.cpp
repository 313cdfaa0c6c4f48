#include "record/occupant.h"

#include "common/overloaded.h"

namespace gridfire::storage {

QString nameOf(const Occupant& occupant)
{
    return std::visit(
        Overloaded{[](const Computer&) { return QString(); }, [](const auto& named) { return named.name; }},
        occupant);
}

QString plainName(QString name)
{
    name = name.simplified();
    name.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
    return name.simplified();
}

std::string_view keywordOf(const Occupant& occupant)
{
    const Overloaded skillName{[](battleship::Level level) { return battleship::kLevelNames[level]; },
                               [](war::Level level) { return war::kLevelNames[level]; },
                               [](war::FixedPlan plan) { return war::kFixedPlanNames[plan]; }};
    return std::visit(
        Overloaded{[](const Person&) { return std::string_view("person"); },
                   [](const Remote& remote) {
                       return std::string_view(remote.computer ? "remote-computer" : "remote");
                   },
                   [&](const Computer& computer) { return std::visit(skillName, computer.skill); }},
        occupant);
}

} // namespace gridfire::storage
