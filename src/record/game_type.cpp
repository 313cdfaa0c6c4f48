#include "record/game_type.h"

#include "common/text.h"

#include <algorithm>

namespace gridfire::storage {

std::optional<GameKind> parseGame(std::string_view name)
{
    const auto found = std::ranges::find(allGames(), lowercased(trimmed(name)), &GameType::name);
    return found != allGames().end() ? std::optional(*found) : std::nullopt;
}

std::string listGames()
{
    std::string joined;
    for (const GameKind kind : allGames())
        joined.append(joined.empty() ? "" : ", ").append(kind->name());
    return joined;
}

int indexOf(GameKind kind)
{
    return static_cast<int>(std::ranges::find(allGames(), kind) - allGames().begin());
}

} // namespace gridfire::storage
