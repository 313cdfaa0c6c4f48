#include "record/occupant.h"

#include "common/text.h"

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
    if (const auto* remote = std::get_if<Remote>(&occupant))
        return remote->name;
    return isPerson(occupant) ? std::get<Person>(occupant).name : QString();
}

QString plainName(QString name)
{
    name = name.simplified();
    name.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
    return name.simplified();
}

std::string_view keywordOf(const Occupant& occupant)
{
    if (const auto* remote = std::get_if<Remote>(&occupant))
        return remote->computer ? "remote-computer" : "remote";
    return isPerson(occupant) ? "person" : std::get<Computer>(occupant).skill.name;
}

} // namespace gridfire::storage
