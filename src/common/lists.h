#pragma once

#include <algorithm>
#include <functional>
#include <vector>

// The loops over a list that the standard library has no short form for. All keep to the list's order.
namespace gridfire {

/// What `change` makes of each item.
auto mapped(const auto& items, const auto& change)
{
    std::vector<std::decay_t<decltype(std::invoke(change, *items.begin()))>> changed;
    changed.reserve(items.size());
    for (const auto& item : items)
        changed.push_back(std::invoke(change, item));
    return changed;
}

template <class Item>
std::vector<Item> filtered(std::vector<Item> items, const auto& passes)
{
    std::erase_if(items, std::not_fn(passes));
    return items;
}

auto sumOf(const auto& items, const auto& valueOf)
{
    std::decay_t<decltype(std::invoke(valueOf, *items.begin()))> sum{};
    for (const auto& item : items)
        sum += std::invoke(valueOf, item);
    return sum;
}

/// Null if none passes.
auto* firstWhere(auto& items, const auto& passes)
{
    const auto found = std::find_if(items.begin(), items.end(), passes);
    return found == items.end() ? nullptr : &*found;
}

} // namespace gridfire
