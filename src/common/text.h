#pragma once

#include "common/cell.h"

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace gridfire {

inline constexpr std::string_view kBlanks = " \t\r\n";

std::string_view trimmed(std::string_view text);

/// ASCII letters only, whatever the locale.
std::string lowercased(std::string_view text);

/// The pieces of `text` between runs of `separators`. They point into `text`.
std::vector<std::string_view> splitWords(std::string_view text, std::string_view separators = kBlanks);

/// The whole of `text` as a decimal number that fits the type.
template <class Integer>
std::optional<Integer> parseInteger(std::string_view text)
{
    Integer value{};
    const char* const end = text.data() + text.size();
    const auto parsed = std::from_chars(text.data(), end, value);
    if (parsed.ec != std::errc{} || parsed.ptr != end)
        return std::nullopt;
    return value;
}

/// "B7": a Latin column letter, then the row counted from 1. The column must be one of the first 26.
std::string toText(Cell cell);

/// Reads "B7" or " b7 ". The caller checks that the cell is on its board.
std::optional<Cell> parseCell(std::string_view text);

} // namespace gridfire
