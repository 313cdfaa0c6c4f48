#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>

namespace gridfire::battleship {

/// A set of small numbers. Unlike std::bitset it can find its members and be hashed cheaply.
template <std::size_t Words>
class Bits {
public:
    static constexpr int kSize = 64 * Words;

    Bits() = default;

    /// The members of `other` that are below kSize.
    template <std::size_t OtherWords>
    explicit Bits(const Bits<OtherWords>& other)
    {
        std::copy_n(other.words_.begin(), std::min(Words, OtherWords), words_.begin());
    }

    void set(int bit) { words_[wordOf(bit)] |= maskOf(bit); }
    void reset(int bit) { words_[wordOf(bit)] &= ~maskOf(bit); }
    bool test(int bit) const { return (words_[wordOf(bit)] & maskOf(bit)) != 0; }

    std::uint64_t word(std::size_t index) const { return words_[index]; }

    bool any() const
    {
        std::uint64_t all = 0;
        for (const std::uint64_t word : words_)
            all |= word;
        return all != 0;
    }
    bool none() const { return !any(); }
    bool meets(const Bits& other) const { return (*this & other).any(); }
    bool contains(const Bits& other) const { return (other - *this).none(); }

    int count() const
    {
        int members = 0;
        for (const std::uint64_t word : words_)
            members += std::popcount(word);
        return members;
    }

    /// The smallest member, or kSize if there is none.
    int first() const
    {
        for (std::size_t i = 0; i < Words; ++i)
            if (words_[i] != 0)
                return baseOf(i) + std::countr_zero(words_[i]);
        return kSize;
    }

    /// One more than the largest member, or 0 if there is none.
    int limit() const
    {
        for (std::size_t i = Words; i-- > 0;)
            if (words_[i] != 0)
                return baseOf(i + 1) - std::countl_zero(words_[i]);
        return 0;
    }

    /// The member with `rank` smaller ones, or kSize if there is none.
    int nth(int rank) const
    {
        for (std::size_t i = 0; i < Words; ++i) {
            std::uint64_t word = words_[i];
            if (const int members = std::popcount(word); rank >= members) {
                rank -= members;
                continue;
            }
            for (; rank > 0; --rank)
                word &= word - 1;
            return baseOf(i) + std::countr_zero(word);
        }
        return kSize;
    }

    /// Calls `visit(member)` in rising order.
    void forEach(auto visit) const
    {
        for (std::size_t i = 0; i < Words; ++i)
            for (std::uint64_t word = words_[i]; word != 0; word &= word - 1)
                visit(baseOf(i) + std::countr_zero(word));
    }

    /// Well mixed in its high bits.
    std::uint64_t hash() const
    {
        constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
        std::uint64_t mixed = 0;
        for (const std::uint64_t word : words_)
            mixed = ((mixed >> 32) ^ mixed ^ word) * kGoldenRatio;
        return ((mixed >> 32) ^ mixed) * kGoldenRatio;
    }

    friend bool operator==(const Bits& a, const Bits& b) { return zip(a, b, std::bit_xor{}).none(); }
    friend Bits operator&(const Bits& a, const Bits& b) { return zip(a, b, std::bit_and{}); }
    friend Bits operator|(const Bits& a, const Bits& b) { return zip(a, b, std::bit_or{}); }
    /// Set difference.
    friend Bits operator-(const Bits& a, const Bits& b)
    {
        return zip(a, b, [](auto x, auto y) { return x & ~y; });
    }
    Bits& operator&=(const Bits& other) { return *this = *this & other; }
    Bits& operator|=(const Bits& other) { return *this = *this | other; }
    Bits& operator-=(const Bits& other) { return *this = *this - other; }

    /// Adds `distance` to every member.
    friend Bits operator<<(Bits bits, int distance)
    {
        for (; distance > 0; distance -= kLongestHop) {
            const int hop = std::min(distance, kLongestHop);
            for (std::size_t i = Words - 1; i > 0; --i)
                bits.words_[i] = (bits.words_[i] << hop) | (bits.words_[i - 1] >> (64 - hop));
            bits.words_[0] <<= hop;
        }
        return bits;
    }

    /// Subtracts `distance` from every member.
    friend Bits operator>>(Bits bits, int distance)
    {
        for (; distance > 0; distance -= kLongestHop) {
            const int hop = std::min(distance, kLongestHop);
            for (std::size_t i = 0; i + 1 < Words; ++i)
                bits.words_[i] = (bits.words_[i] >> hop) | (bits.words_[i + 1] << (64 - hop));
            bits.words_[Words - 1] >>= hop;
        }
        return bits;
    }

private:
    template <std::size_t>
    friend class Bits;

    static constexpr int kLongestHop = 63;

    static std::size_t wordOf(int bit) { return static_cast<std::size_t>(bit) / 64; }
    static std::uint64_t maskOf(int bit) { return std::uint64_t{1} << (bit & 63); }
    static int baseOf(std::size_t word) { return 64 * static_cast<int>(word); }

    static Bits zip(const Bits& a, const Bits& b, auto operation)
    {
        Bits result;
        for (std::size_t i = 0; i < Words; ++i)
            result.words_[i] = operation(a.words_[i], b.words_[i]);
        return result;
    }

    std::array<std::uint64_t, Words> words_{};
};

/// Holds a 10×10 board with its guard column.
using NarrowBits = Bits<2>;
/// Holds the largest board with a guard column and a guard row.
using WideBits = Bits<7>;

} // namespace gridfire::battleship
