#include "common/random.h"

#include <cassert>

namespace gridfire {

Random::Random(Seed seed, std::string_view purpose, std::uint64_t number)
    : state_(static_cast<std::uint64_t>(seed))
{
    for (const char letter : purpose)
        state_ = next() ^ static_cast<unsigned char>(letter);
    state_ = next() ^ number;
    state_ = next();
}

int Random::below(int bound)
{
    assert(bound > 0);
    // Multiply and shift; the rare products that would favour some results are drawn again.
    const auto range = static_cast<std::uint32_t>(bound);
    for (;;) {
        const std::uint64_t product = (next() >> 32) * range;
        const auto fraction = static_cast<std::uint32_t>(product);
        if (fraction >= range || fraction >= (0U - range) % range)
            return static_cast<int>(product >> 32);
    }
}

std::uint64_t Random::below64(std::uint64_t bound)
{
    assert(bound > 0);
    const std::uint64_t surplus = (0 - bound) % bound;
    for (;;) {
        if (const std::uint64_t bits = next(); bits >= surplus)
            return bits % bound;
    }
}

} // namespace gridfire
