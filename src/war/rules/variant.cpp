#include "war/rules/variant.h"

#include "common/text.h"

#include <algorithm>

namespace gridfire::war {

std::optional<int> parseMapSide(std::string_view text)
{
    const std::optional<int> side = parseInteger<int>(trimmed(text));
    return side && std::ranges::binary_search(kMapSides, *side) ? side : std::nullopt;
}

Setup setupOf(const Variant& variant, Seed seed, Seat starter)
{
    const auto generate = variant.rules == RuleSet::Frontline ? generateFrontlineMap : generateMap;
    Setup setup{generate(seed, variant.mapSide), variant.extras, starter, rulesOf(variant.rules)};
    setup.extras.centre = setup.extras.centre && allExtrasOf(variant.rules).centre;
    return setup;
}

Variant variantOf(const Setup& setup)
{
    const BoardSize size = setup.map.layout.size;
    const int longest = std::min(std::max(size.width, size.height), kMapSides.back());
    return {setup.rules.name, *std::ranges::lower_bound(kMapSides, longest), setup.extras};
}

} // namespace gridfire::war
