#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>
#include <utility>

namespace gridfire {

enum class Seed : std::uint64_t {};

/// Random numbers that are the same on every platform, which the standard distributions are not.
///
/// A stream is named by (seed, purpose, number) instead of being carried from move to move, so a resumed
/// game draws what an unbroken one would. The generator is SplitMix64.
class Random {
public:
    Random(Seed seed, std::string_view purpose, std::uint64_t number = 0);

    std::uint64_t next()
    {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    /// Exactly uniform in [0, bound). The bound must be positive.
    int below(int bound);
    std::uint64_t below64(std::uint64_t bound);

    /// Uniform in [0, 1).
    double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    /// A seed for a game or a search of its own.
    Seed nextSeed() { return Seed{next()}; }

    /// One element of a container that is not empty.
    auto pick(const auto& items) { return items[below64(std::size(items))]; }

    void shuffle(auto& items)
    {
        for (auto count = std::size(items); count > 1; --count)
            std::swap(items[count - 1], items[below64(count)]);
    }

private:
    std::uint64_t state_;
};

} // namespace gridfire
