#include "battleship/ai/wounded_ship.h"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <map>
#include <span>
#include <utility>

namespace gridfire::battleship {
namespace {

using Cells = WoundedShip::Cells;
using Option = WoundedShip::Option;

/// Splits `options` by whether they cover `cell`, keeping their order: sums must round alike everywhere.
std::pair<std::span<Option>, std::span<Option>> splitBy(std::span<Option> options, Cells cell)
{
    auto border = options.begin();
    for (auto each = options.begin(); each != options.end(); ++each) {
        if ((each->open & cell) != 0)
            std::rotate(border++, each, each + 1);
    }
    return {{options.begin(), border}, {border, options.end()}};
}

/// The misses to expect from firing at the likeliest cell until the ship sinks, times the chance of
/// `options`.
double missesToSink(std::span<Option> options, Cells shot)
{
    if (options.size() < 2)
        return 0;
    std::array<double, std::numeric_limits<Cells>::digits> chances{};
    double afloat = 0;
    for (const auto& [open, chance] : options) {
        afloat += (open & ~shot) != 0 ? chance : 0;
        for (Cells rest = open & ~shot; rest != 0; rest &= rest - 1)
            chances[std::countr_zero(rest)] += chance;
    }
    if (afloat == 0)
        return 0;
    const auto likeliest = std::ranges::max_element(chances) - chances.begin();
    const Cells cell = Cells{1} << likeliest;
    const auto [hit, missed] = splitBy(options, cell);
    return afloat - chances[likeliest] + missesToSink(hit, shot | cell) + missesToSink(missed, shot | cell);
}

} // namespace

std::vector<WoundedShip> WoundedShip::allIn(const LayoutProblem& problem, const Belief& belief)
{
    std::map<int, WoundedShip> byFirstHit;
    for (const auto& [berth, chance, wounded] : belief) {
        if (wounded)
            byFirstHit[(berth.cells() & problem.hits).first()].add(berth.cells() - problem.hits, chance);
    }
    std::vector<WoundedShip> ships;
    ships.reserve(byFirstHit.size());
    for (auto& [hit, ship] : byFirstHit)
        ships.push_back(std::move(ship));
    return ships;
}

void WoundedShip::add(const WideBits& open, double chance)
{
    Option option{.chance = chance};
    open.forEach([&](int bit) {
        if (cellAt(bit) == 0)
            bits_.push_back(bit);
        option.open |= cellAt(bit);
    });
    options_.push_back(option);
}

WoundedShip::Cells WoundedShip::cellAt(int bit) const
{
    const auto found = std::ranges::find(bits_, bit);
    return found == bits_.end() ? 0 : Cells{1} << (found - bits_.begin());
}

const WoundedShip::Outlook& WoundedShip::after(Cells volley) const
{
    const auto [entry, isNew] = known_.try_emplace(volley);
    if (isNew)
        entry->second = workOut(volley);
    return entry->second;
}

WoundedShip::Outlook WoundedShip::workOut(Cells volley) const
{
    Outlook outlook;
    for (const auto& [open, chance] : options_) {
        outlook.hits += chance * std::popcount(open & volley);
        outlook.afloat += (open & ~volley) != 0 ? chance : 0;
    }
    // The answers tell two berths apart unless the volley hits both on the same cells.
    const auto answers = [&](const Option& option) { return option.open & volley; };
    std::vector<Option> options = options_;
    std::ranges::stable_sort(options, {}, answers);
    for (auto first = options.begin(); first != options.end();) {
        const auto last = std::ranges::upper_bound(first, options.end(), answers(*first), {}, answers);
        outlook.missesToCome += missesToSink({first, last}, volley);
        first = last;
    }
    return outlook;
}

} // namespace gridfire::battleship
