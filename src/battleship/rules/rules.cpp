#include "battleship/rules/rules.h"

namespace gridfire::battleship {

Rules russianRules()
{
    return {{10, 10}, {4, 3, 3, 2, 2, 2, 1, 1, 1, 1}, Contact::Apart, TurnRule::AgainOnHit};
}

Rules classicRules()
{
    return {{10, 10}, {5, 4, 3, 3, 2}, Contact::Touch, TurnRule::AgainUntilSunk};
}

std::optional<Rules> presetRules(Preset preset)
{
    if (preset == Preset::House)
        return std::nullopt;
    return preset == Preset::Russian ? russianRules() : classicRules();
}

Preset presetOf(const Rules& rules)
{
    const auto matches = [&rules](const Rules& named) {
        return rules.board == named.board && rules.contact == named.contact &&
               std::ranges::is_permutation(rules.fleet, named.fleet);
    };
    if (matches(russianRules()))
        return Preset::Russian;
    return matches(classicRules()) ? Preset::Classic : Preset::House;
}

std::optional<RulesFault> checkRules(const Rules& rules)
{
    const auto [shortSide, longSide] = std::minmax(rules.board.width, rules.board.height);
    if (shortSide < kMinBoardSide || longSide > kMaxBoardSide)
        return RulesFault::BoardSize;
    if (rules.fleet.empty() || rules.shipCount() > kMaxShips)
        return RulesFault::ShipCount;
    const auto [shortest, longest] = std::ranges::minmax(rules.fleet);
    if (shortest < 1 || longest > kMaxShipLength)
        return RulesFault::ShipLength;
    if (longest > longSide)
        return RulesFault::ShipLongerThanBoard;
    return std::nullopt;
}

} // namespace gridfire::battleship
