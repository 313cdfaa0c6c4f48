#pragma once

#include "common/cell.h"

#include <bit>
#include <cstdint>

namespace gridfire::puzzle {

/// Cells of a grid of up to 16 by 16, a bit each. Iterates row by row.
class CellSet {
public:
    class Iterator;

    CellSet() = default;
    explicit CellSet(Cell cell) { add(cell); }

    void add(Cell cell) { words_[cell.y >> 2] |= bitOf(cell); }
    /// Any cell may be asked for, also one beyond the edge.
    bool has(Cell cell) const
    {
        return ((cell.x | cell.y) & ~15) == 0 && (words_[cell.y >> 2] & bitOf(cell)) != 0;
    }

    bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }
    bool meets(const CellSet& other) const { return !(*this & other).empty(); }
    bool holds(const CellSet& other) const { return (other - *this).empty(); }

    int count() const
    {
        int cells = 0;
        for (const std::uint64_t word : words_)
            cells += word == 0 ? 0 : std::popcount(word);
        return cells;
    }

    CellSet operator|(const CellSet& other) const
    {
        return merged(other, [](auto a, auto b) { return a | b; });
    }
    CellSet operator&(const CellSet& other) const
    {
        return merged(other, [](auto a, auto b) { return a & b; });
    }
    CellSet operator-(const CellSet& other) const
    {
        return merged(other, [](auto a, auto b) { return a & ~b; });
    }
    CellSet& operator|=(const CellSet& other) { return *this = *this | other; }

    std::vector<Cell> cells() const;
    Iterator begin() const;
    std::nullptr_t end() const { return nullptr; }

private:
    using Words = std::array<std::uint64_t, 4>;

    static std::uint64_t bitOf(Cell cell) { return std::uint64_t{1} << ((cell.y & 3) * 16 + cell.x); }

    template <class Operation>
    CellSet merged(const CellSet& other, Operation operation) const
    {
        CellSet result;
        for (std::size_t word = 0; word < words_.size(); ++word)
            result.words_[word] = operation(words_[word], other.words_[word]);
        return result;
    }

    Words words_{};
};

class CellSet::Iterator {
public:
    explicit Iterator(const Words& words) : words_(words), left_(words[0]) { skipEmptyWords(); }

    Cell operator*() const
    {
        const int bit = std::countr_zero(left_);
        return {bit & 15, word_ * 4 + (bit >> 4)};
    }
    void operator++()
    {
        left_ &= left_ - 1;
        skipEmptyWords();
    }
    bool operator==(std::nullptr_t) const { return left_ == 0; }

private:
    void skipEmptyWords()
    {
        while (left_ == 0 && word_ < 3)
            left_ = words_[++word_];
    }

    Words words_;
    std::uint64_t left_;
    int word_ = 0;
};

inline CellSet::Iterator CellSet::begin() const
{
    return Iterator(words_);
}

inline std::vector<Cell> CellSet::cells() const
{
    std::vector<Cell> all;
    for (const Cell cell : *this)
        all.push_back(cell);
    return all;
}

} // namespace gridfire::puzzle
