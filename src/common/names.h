#pragma once

#include "common/text.h"

namespace gridfire {

/// The names that an enum's values go by in records and on the command line, in lower case and in the
/// order of the enumerators.
template <class Enum, std::size_t Count>
struct Names {
    std::array<std::string_view, Count> names;

    constexpr std::string_view operator[](Enum value) const { return names[static_cast<std::size_t>(value)]; }

    /// Ignores case and surrounding blanks.
    std::optional<Enum> parse(std::string_view text) const
    {
        const auto found = std::find(names.begin(), names.end(), lowercased(trimmed(text)));
        return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
    }

    constexpr std::array<Enum, Count> values() const
    {
        std::array<Enum, Count> all{};
        for (std::size_t index = 0; index < Count; ++index)
            all[index] = static_cast<Enum>(index);
        return all;
    }

    /// "cadet, sailor, captain", for an error message.
    std::string list() const
    {
        std::string joined;
        for (const std::string_view name : names)
            joined.append(joined.empty() ? "" : ", ").append(name);
        return joined;
    }
};

} // namespace gridfire
