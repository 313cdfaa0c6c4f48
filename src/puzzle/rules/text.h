#pragma once

#include "common/result.h"
#include "puzzle/rules/puzzle.h"

namespace gridfire::puzzle {

inline constexpr std::size_t kMaxTextBytes = 4 << 20;
inline constexpr std::size_t kMaxTitleBytes = 200;

struct ReadError {
    /// Each comment says what `found`, `expected` and `word` hold.
    enum class Kind {
        NoPuzzle,       ///< The text is blank.
        TooLong,        ///< expected: kMaxTextBytes.
        NotText,        ///< It has a zero byte, as UTF-16 and binary files do.
        TitleTooLong,   ///< expected: kMaxTitleBytes.
        NoFleet,        ///< There is no fleet line before the rows, or it is empty.
        BadLength,      ///< word: no length from 1 to `expected`.
        TooManyShips,   ///< found; expected: kMaxShips.
        BadCell,        ///< word: the sign that stands for no cell.
        NoRowTotal,     ///< A row ends with a cell.
        BadTotal,       ///< word: neither "?" nor a number from 0 to `expected`.
        UnevenRow,      ///< found: its cells; expected: those of the first row.
        BadWidth,       ///< found: not from kMinSide to kMaxSide.
        BadHeight,      ///< found: not from kMinSide to kMaxSide.
        NoColumnTotals, ///< The puzzle ends without them.
        ColumnCount,    ///< found: the totals; expected: the columns.
        BadCode,        ///< A shared code is cut short or mistyped.
    };

    Kind kind = Kind::NoPuzzle;
    int line = 0; ///< From 1; 0 if it is about the whole text.
    int found = 0;
    int expected = 0;
    std::string word = {}; ///< The user's text, cut short: show it as plain text.
};

/// Reads one or more puzzles from UTF-8 text, in the form that docs/cli.md gives. A line that holds a shared
/// code counts as that puzzle. Whether a puzzle has a solution is not the reader's concern.
Result<std::vector<Puzzle>, ReadError> readPuzzles(std::string_view text);

/// Ends with one line end. Put a blank line between puzzles.
std::string toText(const Puzzle& puzzle);

} // namespace gridfire::puzzle
