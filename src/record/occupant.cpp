#include "record/occupant.h"

#include "common/overloaded.h"
#include "common/text.h"

#include <algorithm>

namespace gridfire::storage {

std::optional<Level> parseLevel(const std::vector<Level>& levels, std::string_view name)
{
    const auto found = std::ranges::find(levels, lowercased(trimmed(name)), &Level::name);
    return found != levels.end() ? std::optional(*found) : std::nullopt;
}

std::string listLevels(const std::vector<Level>& levels)
{
    std::string joined;
    for (const Level level : levels)
        joined.append(joined.empty() ? "" : ", ").append(level.name);
    return joined;
}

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

    return std::visit(Overloaded{[](const Person&) { return std::string_view("person"); },
                                 [](const Remote& remote) {
                                     return std::string_view(remote.computer ? "remote-computer" : "remote");
                                 },
                                 [](const Computer& computer) { return computer.skill.name; }},
                      occupant);
}

} // namespace gridfire::storage
