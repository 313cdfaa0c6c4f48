#include "puzzle/rules/code.h"

// After the prefix, each sign is one number from 0 to 35: the width, the height, the count of lengths in the
// fleet, each length with its count of ships, the rows' totals, the columns' totals, then x, y and piece of
// each given cell, and the checksum. Counts and the checksum take two signs. Codes are shared and stored:
// never change this.

namespace gridfire::puzzle {
namespace {

constexpr std::string_view kDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr int kBase = 36;
constexpr int kHiddenTotal = 35;
constexpr std::size_t kLongestCode = 800;

std::string twoDigits(int number)
{
    return {kDigits[number / kBase], kDigits[number % kBase]};
}

/// Notices any one wrong sign, and any two neighbours swapped.
std::string checksumOf(std::string_view digits)
{
    constexpr int kPrime = 1291;
    int sum = 1;
    for (const char digit : digits)
        sum = (sum * kBase + static_cast<int>(kDigits.find(digit))) % kPrime;
    return twoDigits(sum);
}

/// Reads numbers from the front. One that is missing or out of range spoils the reader, and reads as the
/// least.
struct DigitReader {
    std::string_view digits;
    bool spoiled = false;

    int take(int least, int most)
    {
        const int number = digits.empty() ? -1 : static_cast<int>(kDigits.find(digits[0]));
        digits.remove_prefix(digits.empty() ? 0 : 1);
        spoiled = spoiled || number < least || number > most;
        return spoiled ? least : number;
    }

    int takeCount()
    {
        const int high = take(0, kBase - 1);
        return high * kBase + take(0, kBase - 1);
    }

    std::vector<Total> takeTotals(int lines)
    {
        std::vector<Total> totals(lines);
        for (Total& total : totals) {
            if (digits.starts_with(kDigits[kHiddenTotal]))
                digits.remove_prefix(1);
            else
                total = take(0, kMaxSide);
        }
        return totals;
    }
};

std::optional<Puzzle> decode(std::string_view digits)
{
    DigitReader reader{digits};
    const BoardSize size{reader.take(kMinSide, kMaxSide), reader.take(kMinSide, kMaxSide)};
    Puzzle puzzle{.given = Grid<Piece>(size)};
    for (int lengths = reader.take(1, kMaxSide); lengths > 0; --lengths) {
        const int length = reader.take(1, kMaxSide);
        puzzle.fleet.insert(puzzle.fleet.end(), reader.takeCount(), length);
    }
    std::ranges::sort(puzzle.fleet, std::greater{});
    puzzle.rows = reader.takeTotals(size.height);
    puzzle.columns = reader.takeTotals(size.width);
    while (!reader.digits.empty()) {
        const Cell cell{reader.take(0, size.width - 1), reader.take(0, size.height - 1)};
        puzzle.given[cell] = static_cast<Piece>(reader.take(1, static_cast<int>(Piece::Part)));
    }
    if (reader.spoiled || puzzle.fleet.empty() || puzzle.fleet.size() > kMaxShips)
        return std::nullopt;
    return puzzle;
}

} // namespace

std::string toCode(const Puzzle& puzzle)
{
    std::string fleet;
    for (int length = kMaxSide; length > 0; --length) {
        if (const auto ships = static_cast<int>(std::ranges::count(puzzle.fleet, length)); ships > 0)
            fleet += kDigits[length] + twoDigits(ships);
    }
    std::string digits{kDigits[puzzle.size().width], kDigits[puzzle.size().height],
                       kDigits[fleet.size() / 3]};
    digits += fleet;
    for (const Line line : linesOf(puzzle.size()))
        digits += kDigits[puzzle.total(line).value_or(kHiddenTotal)];
    for (const Cell cell : puzzle.size().cells()) {
        if (const Piece piece = puzzle.given[cell]; piece != Piece::Unknown)
            digits += {kDigits[cell.x], kDigits[cell.y], kDigits[static_cast<int>(piece)]};
    }
    return std::string(kCodePrefix) + digits + checksumOf(digits);
}

bool mentionsCode(std::string_view text)
{
    return lowercased(text).find(kCodePrefix) != std::string::npos;
}

std::optional<Puzzle> findCode(std::string_view text)
{
    const std::string lower = lowercased(text);
    const std::size_t start = lower.find(kCodePrefix);
    if (start == std::string::npos)
        return std::nullopt;
    std::string_view digits = std::string_view(lower).substr(start + kCodePrefix.size(), kLongestCode);
    digits = digits.substr(0, digits.find_first_not_of(kDigits));
    if (digits.size() < 2)
        return std::nullopt;
    const std::string_view body = digits.substr(0, digits.size() - 2);
    return digits.ends_with(checksumOf(body)) ? decode(body) : std::nullopt;
}

} // namespace gridfire::puzzle
