#include "puzzle/rules/text.h"

#include "puzzle/rules/code.h"

namespace gridfire::puzzle {
namespace {

using Cause = ReadError::Kind;
using Problem = std::optional<ReadError>;

/// In the order of Piece.
constexpr std::string_view kSigns = ".~o<>^v#x";
/// Spreadsheets add the semicolons and the quotes.
constexpr std::string_view kSeparators = " \t,;\"";
constexpr std::string_view kTotalSigns = "0123456789?";

/// The first characters of some UTF-8, for an error.
std::string beginningOf(std::string_view text, std::size_t bytes)
{
    const std::size_t most = std::min(text.size(), bytes + 3);
    while (bytes < most && (static_cast<unsigned char>(text[bytes]) & 0xC0) == 0x80) // It continues one.
        ++bytes;
    return std::string(text.substr(0, bytes));
}

std::string_view withoutSeparators(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(kSeparators), text.size()));
    return text.substr(0, text.find_last_not_of(kSeparators) + 1);
}

/// Text copied from a web page has no-break spaces, which look like any other.
std::string withPlainSpaces(std::string_view text)
{
    std::string plain;
    for (const char byte : text) {
        plain += byte;
        if (plain.ends_with("\xC2\xA0"))
            plain.replace(plain.size() - 2, 2, 1, ' ');
    }
    return plain;
}

/// What follows `keyword`, if the line starts with it.
std::optional<std::string_view> after(std::string_view keyword, std::string_view line)
{
    if (lowercased(line.substr(0, keyword.size())) != keyword)
        return std::nullopt;
    line.remove_prefix(keyword.size());
    return line.substr(line.starts_with(':') ? 1 : 0);
}

/// Takes off the first line, whichever way it ends.
std::string_view takeLine(std::string_view& text)
{
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

/// A total that its line is too short for is read all the same: such a puzzle just has no solution.
Problem readTotal(std::string_view word, std::vector<Total>& totals)
{
    const Total total = parseInteger<int>(word);
    if (word != "?" && (!total || *total < 0 || *total > kMaxSide))
        return ReadError{.kind = Cause::BadTotal, .expected = kMaxSide, .word = beginningOf(word, 20)};
    totals.push_back(total);
    return {};
}

/// Takes the lines that are not blank, one by one. A puzzle ends with its columns' totals.
class PuzzleReader {
public:
    std::vector<Puzzle> puzzles; ///< Those that are complete.

    Problem read(std::string_view line)
    {
        const std::string_view content = withoutSeparators(line);
        if (const auto title = after("title", content))
            return readTitle(line, *title);
        if (mentionsCode(content))
            return readCode(content);
        if (const auto fleet = after("fleet", content))
            return cells_.empty() && puzzle_.fleet.empty() ? readFleet(*fleet) : unfinished();
        if (puzzle_.fleet.empty())
            return ReadError{Cause::NoFleet};
        // Only the columns' totals have no cell at all.
        if (kTotalSigns.find(content[0]) != std::string_view::npos &&
            content.find_first_of(kSigns) == std::string_view::npos)
            return readColumns(content);
        return readRow(content);
    }

    Problem unfinished() const
    {
        if (!puzzle_.fleet.empty())
            return ReadError{Cause::NoColumnTotals};
        return puzzle_.title.empty() ? Problem{} : ReadError{Cause::NoFleet};
    }

private:
    Problem readTitle(std::string_view line, std::string_view title)
    {
        if (!cells_.empty())
            return unfinished();
        // After a blank, the title is as it was typed. Otherwise it is a spreadsheet's cell.
        title = title.starts_with(' ') ? trimmed(line.substr(title.data() - line.data()))
                                       : withoutSeparators(title);
        if (title.size() > kMaxTitleBytes)
            return ReadError{.kind = Cause::TitleTooLong, .expected = kMaxTitleBytes};
        puzzle_.title = title;
        return {};
    }

    Problem readCode(std::string_view line)
    {
        if (!puzzle_.fleet.empty())
            return unfinished();
        std::optional<Puzzle> puzzle = findCode(line);
        if (!puzzle)
            return ReadError{Cause::BadCode};
        puzzle->title = std::exchange(puzzle_.title, {});
        puzzles.push_back(std::move(*puzzle));
        return {};
    }

    Problem readFleet(std::string_view lengths)
    {
        for (const std::string_view word : splitWords(lengths, kSeparators)) {
            const auto length = parseInteger<int>(word);
            if (!length || *length < 1 || *length > kMaxSide)
                return ReadError{
                    .kind = Cause::BadLength, .expected = kMaxSide, .word = beginningOf(word, 20)};
            puzzle_.fleet.push_back(*length);
        }
        if (const auto ships = static_cast<int>(puzzle_.fleet.size()); ships > kMaxShips)
            return ReadError{.kind = Cause::TooManyShips, .found = ships, .expected = kMaxShips};
        std::ranges::sort(puzzle_.fleet, std::greater{});
        return puzzle_.fleet.empty() ? ReadError{Cause::NoFleet} : Problem{};
    }

    Problem readRow(std::string_view line)
    {
        const std::size_t totalAt = line.find_last_not_of(kTotalSigns) + 1;
        const std::string signs = lowercased(line.substr(0, totalAt));
        int width = 0;
        for (std::size_t at = 0; at < signs.size(); ++at) {
            if (const std::size_t piece = kSigns.find(signs[at]); piece != std::string_view::npos) {
                cells_.push_back(static_cast<Piece>(piece));
                ++width;
            } else if (kSeparators.find(signs[at]) == std::string_view::npos) {
                return ReadError{.kind = Cause::BadCell, .word = beginningOf(line.substr(at), 1)};
            }
        }
        if (totalAt == line.size())
            return ReadError{Cause::NoRowTotal};
        if (!puzzle_.rows.empty() && width != width_)
            return ReadError{.kind = Cause::UnevenRow, .found = width, .expected = width_};
        if (width < kMinSide || width > kMaxSide)
            return ReadError{.kind = Cause::BadWidth, .found = width};
        width_ = width;
        return readTotal(line.substr(totalAt), puzzle_.rows);
    }

    Problem readColumns(std::string_view line)
    {
        const BoardSize size{width_, static_cast<int>(puzzle_.rows.size())};
        if (size.height < kMinSide || size.height > kMaxSide)
            return ReadError{.kind = Cause::BadHeight, .found = size.height};
        std::vector<std::string_view> words = splitWords(line, kSeparators);
        if (words.size() == 1 && std::ssize(line) == size.width) {
            words.clear();
            for (std::size_t at = 0; at < line.size(); ++at)
                words.push_back(line.substr(at, 1));
        }
        if (std::ssize(words) != size.width)
            return ReadError{
                .kind = Cause::ColumnCount, .found = static_cast<int>(words.size()), .expected = size.width};
        for (const std::string_view word : words) {
            if (Problem problem = readTotal(word, puzzle_.columns))
                return problem;
        }
        puzzle_.given = Grid<Piece>(size);
        std::ranges::copy(std::exchange(cells_, {}), puzzle_.given.begin());
        puzzles.push_back(std::exchange(puzzle_, {}));
        return {};
    }

    Puzzle puzzle_;
    std::vector<Piece> cells_;
    int width_ = 0;
};

std::string totalText(Total total)
{
    return total ? std::to_string(*total) : "?";
}

} // namespace

Result<std::vector<Puzzle>, ReadError> readPuzzles(std::string_view text)
{
    if (text.size() > kMaxTextBytes)
        return ReadError{.kind = Cause::TooLong, .expected = kMaxTextBytes};
    if (text.find('\0') != std::string_view::npos)
        return ReadError{Cause::NotText};
    if (constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF"; text.starts_with(kByteOrderMark))
        text.remove_prefix(kByteOrderMark.size());

    PuzzleReader reader;
    Problem problem;
    int lastRead = 0;
    for (int number = 1; !text.empty() && !problem; ++number) {
        if (const std::string line = withPlainSpaces(takeLine(text)); !withoutSeparators(line).empty()) {
            problem = reader.read(line);
            lastRead = number;
        }
    }
    if (!problem)
        problem = reader.unfinished();
    if (problem) {
        problem->line = lastRead;
        return *problem;
    }
    if (reader.puzzles.empty())
        return ReadError{Cause::NoPuzzle};
    return std::move(reader.puzzles);
}

std::string toText(const Puzzle& puzzle)
{
    std::string text = puzzle.title.empty() ? "fleet" : "title " + puzzle.title + "\nfleet";
    for (const int length : puzzle.fleet)
        text += ' ' + std::to_string(length);
    text += '\n';
    for (int y = 0; y < puzzle.size().height; ++y) {
        for (int x = 0; x < puzzle.size().width; ++x)
            text += {kSigns[static_cast<int>(puzzle.given[{x, y}])], ' '};
        text += ' ' + totalText(puzzle.rows[y]) + '\n';
    }
    for (const Total total : puzzle.columns)
        text += totalText(total) + ' ';
    text.back() = '\n';
    return text;
}

} // namespace gridfire::puzzle
