#include "common/text.h"

namespace gridfire {

std::string_view trimmed(std::string_view text)
{
    const auto first = text.find_first_not_of(kBlanks);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::string lowercased(std::string_view text)
{
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    }
    return result;
}

std::vector<std::string_view> splitWords(std::string_view text, std::string_view separators)
{
    std::vector<std::string_view> words;
    for (auto start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const auto end = std::min(text.find_first_of(separators, start), text.size());
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return words;
}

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
