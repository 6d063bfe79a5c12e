#pragma once

#include "base/hints.h"

#include <cstdint>
#include <iterator>
#include <utility>

namespace mazewright {

/// SplitMix64 with its own bounded draw and shuffle. The standard distributions differ between
/// vendors, and a seed must give the same maze everywhere.
class Random
{
public:
    explicit Random(std::uint64_t seed)
        : m_state(mix(seed) + Increment)
        , m_next(mix(m_state))
    {}

    /// A stream that depends on the seed and a place alone, in whatever order places are asked for.
    static Random at(std::uint64_t seed, int x, int y)
    {
        return Random(mix(seed) ^ (std::uint64_t(std::uint32_t(y)) << 32 | std::uint32_t(x)));
    }

    std::uint64_t next() { return std::exchange(m_next, mix(m_state += Increment)); }

    /// Uniform in [0, bound), by Lemire's method. The bound must be positive.
    MAZEWRIGHT_INLINE std::uint32_t below(std::uint32_t bound)
    {
        std::uint64_t product = (next() >> 32) * bound;
        if (std::uint32_t(product) < bound) [[unlikely]] {
            const std::uint32_t biased = (0U - bound) % bound;
            while (std::uint32_t(product) < biased)
                product = (next() >> 32) * bound;
        }
        return std::uint32_t(product >> 32);
    }

    bool chance(int percent) { return int(below(100)) < percent; }
    bool coin() { return next() >> 63 != 0; }

    /// Uniform in [0, 1).
    double unit() { return double(next() >> 11) * 0x1p-53; }

    template <class Items>
    void shuffle(Items &items)
    {
        for (auto count = std::uint32_t(std::size(items)); count > 1; --count)
            std::swap(items[count - 1], items[below(count)]);
    }

private:
    static constexpr std::uint64_t Increment = 0x9e3779b97f4a7c15;
    static std::uint64_t mix(std::uint64_t bits)
    {
        bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
        return bits ^ bits >> 31;
    }

    std::uint64_t m_state;
    /// Made one draw ahead, so that whatever depends on a draw need not wait for the mixing.
    std::uint64_t m_next;
};

} // namespace mazewright
