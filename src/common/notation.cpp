#include "common/notation.h"

#include "common/text.h"

namespace gridfire {

std::string toText(Cell cell)
{
    return static_cast<char>('A' + cell.x) + std::to_string(cell.y + 1);
}

std::optional<Cell> parseCell(std::string_view text)
{
    constexpr int kLastRow = 99;
    const std::string name = lowercased(trimmed(text));
    if (name.empty() || name[0] < 'a' || name[0] > 'z')
        return std::nullopt;
    const auto row = parseInteger<int>(trimmed(std::string_view(name).substr(1)));
    if (!row || *row < 1 || *row > kLastRow)
        return std::nullopt;
    return Cell{name[0] - 'a', *row - 1};
}

} // namespace gridfire
