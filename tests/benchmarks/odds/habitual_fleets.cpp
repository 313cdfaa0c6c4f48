#include "habitual_fleets.h"

#include <algorithm>

namespace gridfire::battleship {
namespace {

/// Places one ship after another where `propose(slot, draft)` says, and starts over when stuck.
template <class Propose>
Fleet shipByShip(const Rules& rules, Propose propose)
{
    constexpr int kTriesPerShip = 100;
    Draft draft(rules.fleet.size());
    for (int slot = 0, tries = 0; slot < rules.shipCount();) {
        const Ship ship = propose(slot, draft);
        if (!checkPlacement(rules, draft, slot, ship)) {
            draft[slot++] = ship;
            tries = 0;
        } else if (++tries == kTriesPerShip) {
            draft = Draft(rules.fleet.size());
            slot = tries = 0;
        }
    }
    return toFleet(draft).value();
}

Ship alongEdge(const Rules& rules, int slot, Random& random)
{
    const int side = rules.board.width;
    const int along = random.below(side - rules.fleet[slot] + 1);
    const int edge = random.below(2) * (side - 1);
    return random.below(2) == 0 ? Ship{{along, edge}, Orientation::Horizontal, rules.fleet[slot]}
                                : Ship{{edge, along}, Orientation::Vertical, rules.fleet[slot]};
}

/// Any berth that `suits`.
template <class Suits>
Ship anyShip(const Rules& rules, int slot, Random& random, Suits suits)
{
    for (;;) {
        const Ship ship{{random.below(rules.board.width), random.below(rules.board.height)},
                        random.below(2) == 0 ? Orientation::Horizontal : Orientation::Vertical,
                        rules.fleet[slot]};
        if (ship.liesOn(rules.board) && suits(ship))
            return ship;
    }
}

bool isInland(const Ship& ship)
{
    return ship.origin.x > 0 && ship.origin.y > 0 && ship.last().x < 9 && ship.last().y < 9;
}

Fleet edges(const Rules& rules, Random& random, int /*player*/)
{
    return shipByShip(rules, [&](int slot, const Draft&) { return alongEdge(rules, slot, random); });
}

Fleet reused(const Rules& rules, Random& /*random*/, int player)
{
    return fleetOf(Level::Cadet, rules, player);
}

Fleet edgesButOne(const Rules& rules, Random& random, int /*player*/)
{
    const int stray = random.below(5);
    return shipByShip(rules, [&](int slot, const Draft&) {
        return slot == stray ? anyShip(rules, slot, random, isInland) : alongEdge(rules, slot, random);
    });
}

Fleet inland(const Rules& rules, Random& random, int /*player*/)
{
    return shipByShip(rules, [&](int slot, const Draft&) { return anyShip(rules, slot, random, isInland); });
}

Fleet huddled(const Rules& rules, Random& random, int /*player*/)
{
    const int gap = rules.contact == Contact::Apart ? 2 : 1;
    return shipByShip(rules, [&](int slot, const Draft& draft) {
        return anyShip(rules, slot, random, [&](const Ship& ship) {
            return slot == 0 || std::ranges::any_of(draft, [&](const auto& other) {
                       return other && gapBetween(*other, ship) == gap;
                   });
        });
    });
}

Fleet corners(const Rules& rules, Random& random, int /*player*/)
{
    const auto inCorner = [](const Ship& ship) {
        return (ship.origin.x == 0 || ship.last().x == 9) && (ship.origin.y == 0 || ship.last().y == 9);
    };
    return shipByShip(rules, [&](int slot, const Draft&) {
        return anyShip(rules, slot, random, [&](const Ship& ship) { return slot >= 4 || inCorner(ship); });
    });
}

} // namespace

std::vector<Habit> allHabits()
{
    return {{"hugs the edges", edges}, {"reuses one fleet", reused}, {"edges but for one ship", edgesButOne},
            {"keeps inland", inland},  {"huddles", huddled},         {"fills the corners", corners}};
}

} // namespace gridfire::battleship
