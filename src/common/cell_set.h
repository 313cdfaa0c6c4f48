#pragma once

#include "common/cell.h"
#include "common/random.h"

#include <bit>

namespace gridfire {

/// A set of cells, one bit each. Iterates row by row. Cells passed in must be within kFrame.
///
/// A set does not know its board, so it can grow past that board's right and bottom edges.
class CellSet {
    // Four whole rows to a word, so that a step is a shift.
    using Word = std::uint64_t;

public:
    static constexpr BoardSize kFrame{16, 16};

    /// Goes through a copy, so the set may change meanwhile.
    class Iterator {
    public:
        constexpr explicit Iterator(const CellSet& cells)
            : rest_(cells.words_[0]), later_{cells.words_[1], cells.words_[2], cells.words_[3]}
        {
            skipEmptyWords();
        }

        constexpr Cell operator*() const
        {
            const int bit = std::countr_zero(rest_);
            return {bit & (kRowBits - 1), word_ * kRowsPerWord + (bit >> 4)};
        }
        constexpr void operator++()
        {
            rest_ &= rest_ - 1;
            skipEmptyWords();
        }
        constexpr bool operator==(std::default_sentinel_t /*end*/) const { return rest_ == 0; }

    private:
        constexpr void skipEmptyWords()
        {
            while (rest_ == 0 && word_ + 1 < kWords)
                rest_ = later_[word_++];
        }

        Word rest_;
        std::array<Word, 3> later_;
        int word_ = 0;
    };

    constexpr CellSet() = default;
    constexpr CellSet(std::initializer_list<Cell> cells)
    {
        for (const Cell cell : cells)
            insert(cell);
    }

    static constexpr CellSet of(Cell cell)
    {
        const auto part = [cell](int word) { return wordOf(cell) == word ? bitOf(cell) : 0; };
        return {part(0), part(1), part(2), part(3)};
    }
    /// The 2×2 cells with that top-left corner.
    static constexpr CellSet square(Cell corner)
    {
        const CellSet left = of(corner) | of(corner + Cell{0, 1});
        return left | left.each([](Word word) { return word << 1; });
    }
    /// Every cell of a board of that size.
    static constexpr CellSet filling(BoardSize size)
    {
        const Word columns = kLeftColumn * ((Word{1} << size.width) - 1);
        const auto part = [&](int word) {
            const int rows = size.height - word * kRowsPerWord;
            return rows <= 0 ? 0 : columns >> (kRowBits * std::max(0, kRowsPerWord - rows));
        };
        return {part(0), part(1), part(2), part(3)};
    }

    constexpr bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }
    constexpr int size() const
    {
        int count = 0;
        for (const Word word : words_)
            count += word == 0 ? 0 : std::popcount(word);
        return count;
    }
    constexpr bool contains(Cell cell) const { return (words_[wordOf(cell)] & bitOf(cell)) != 0; }
    constexpr bool intersects(const CellSet& other) const { return !(*this & other).empty(); }
    constexpr bool holds(const CellSet& other) const { return (other - *this).empty(); }
    constexpr void insert(Cell cell) { words_[wordOf(cell)] |= bitOf(cell); }
    constexpr void erase(Cell cell) { words_[wordOf(cell)] &= ~bitOf(cell); }

    /// The first cell in reading order. The set must not be empty.
    constexpr Cell front() const { return *begin(); }
    std::vector<Cell> list() const { return mapped(*this, std::identity()); }

    /// These cells and those one orthogonal step from them.
    constexpr CellSet grown() const { return widened() | heightened(); }
    /// These cells and the eight around each.
    constexpr CellSet surrounded() const { return widened().heightened(); }
    /// The same shape further right and down. It must stay within kFrame.
    constexpr CellSet shifted(Cell offset) const
    {
        const int words = wordOf(offset);
        const int bits = offset.y % kRowsPerWord * kRowBits + offset.x;
        CellSet moved;
        for (int word = words; word < kWords; ++word) {
            const Word carried = word > words ? words_[word - words - 1] >> 1 >> (kWordBits - 1 - bits) : 0;
            moved.words_[word] = words_[word - words] << bits | carried;
        }
        return moved;
    }

    constexpr CellSet operator|(const CellSet& b) const
    {
        return {words_[0] | b.words_[0], words_[1] | b.words_[1], words_[2] | b.words_[2],
                words_[3] | b.words_[3]};
    }
    constexpr CellSet operator&(const CellSet& b) const
    {
        return {words_[0] & b.words_[0], words_[1] & b.words_[1], words_[2] & b.words_[2],
                words_[3] & b.words_[3]};
    }
    constexpr CellSet operator-(const CellSet& b) const
    {
        return *this & b.each([](Word word) { return ~word; });
    }
    constexpr CellSet& operator|=(const CellSet& b) { return *this = *this | b; }
    constexpr bool operator==(const CellSet&) const = default;

    constexpr Iterator begin() const { return Iterator(*this); }
    static constexpr std::default_sentinel_t end() { return {}; }

private:
    static constexpr int kWords = 4;
    static constexpr int kWordBits = 64;
    static constexpr int kRowBits = kFrame.width;
    static constexpr int kRowsPerWord = kWordBits / kRowBits;
    static constexpr Word kLeftColumn = 0x0001'0001'0001'0001;
    static constexpr Word kRightColumn = kLeftColumn << (kRowBits - 1);

    constexpr CellSet(Word a, Word b, Word c, Word d) : words_{a, b, c, d} {}

    static constexpr int wordOf(Cell cell) { return cell.y >> 2; }
    static constexpr Word bitOf(Cell cell) { return Word{1} << ((cell.y & 3) * kRowBits + cell.x); }

    constexpr CellSet each(auto change) const
    {
        return {change(words_[0]), change(words_[1]), change(words_[2]), change(words_[3])};
    }

    constexpr CellSet widened() const
    {
        return each(
            [](Word word) { return word | (word & ~kLeftColumn) >> 1 | (word & ~kRightColumn) << 1; });
    }

    constexpr CellSet heightened() const
    {
        const auto spread = [](Word above, Word word, Word below) {
            constexpr int kLastRow = kWordBits - kRowBits;
            return above >> kLastRow | word | word >> kRowBits | word << kRowBits | below << kLastRow;
        };
        return {spread(0, words_[0], words_[1]), spread(words_[0], words_[1], words_[2]),
                spread(words_[1], words_[2], words_[3]), spread(words_[2], words_[3], 0)};
    }

    // Not std::array, whose every access would be a call in an unoptimised build.
    Word words_[kWords]{}; // NOLINT(modernize-avoid-c-arrays)
};

/// All the cells that `cellsFor` gives for the items.
CellSet unionOf(const auto& items, const auto& cellsFor)
{
    CellSet cells;
    for (const auto& item : items)
        cells |= std::invoke(cellsFor, item);
    return cells;
}

CellSet cellsWhere(CellSet cells, const auto& passes)
{
    CellSet passed;
    for (const Cell cell : cells) {
        if (passes(cell))
            passed.insert(cell);
    }
    return passed;
}

// Each of these chooses from a set that is not empty.

/// The cell that scores highest, and the first of equals.
Cell bestCell(CellSet cells, const auto& scoreOf)
{
    Cell best = cells.front();
    auto bestScore = scoreOf(best);
    for (const Cell cell : cells) {
        if (const auto score = scoreOf(cell); score > bestScore) {
            best = cell;
            bestScore = score;
        }
    }
    return best;
}

inline Cell pickCell(CellSet cells, Random& random)
{
    return cells.list()[random.below(cells.size())];
}

inline Cell nearestCell(CellSet cells, Cell to)
{
    return bestCell(cells, [to](Cell cell) { return -manhattanDistance(cell, to); });
}

} // namespace gridfire
