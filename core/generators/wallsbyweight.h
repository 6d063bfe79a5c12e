#pragma once

#include "generators/packedwall.h"

#include <array>
#include <bit>
#include <vector>

namespace mazewright {

/// A priority queue of walls: a bucket for each weight, and two levels of bits that tell which
/// buckets hold any. Unlike a heap, it takes constant time however long the frontier is.
class WallsByWeight
{
public:
    static constexpr unsigned WordBits = 64;
    /// So many that two walls of one cell very seldom weigh the same.
    static constexpr unsigned Weights = WordBits * WordBits;

    std::size_t size() const { return m_size; }

    void add(PackedWall wall, unsigned weight)
    {
        m_buckets[weight].push_back(wall);
        m_usedBuckets[weight / WordBits] |= std::uint64_t(1) << weight % WordBits;
        m_usedWords |= std::uint64_t(1) << weight / WordBits;
        ++m_size;
    }

    /// There must be one.
    Wall takeLightest()
    {
        const unsigned word = std::countr_zero(m_usedWords);
        std::uint64_t &used = m_usedBuckets[word];
        std::vector<PackedWall> &bucket = m_buckets[word * WordBits + std::countr_zero(used)];
        const PackedWall wall = bucket.back();
        bucket.pop_back();
        --m_size;
        // Clears the lowest bit if that emptied the bucket, with no branch to mispredict.
        used &= used - std::uint64_t(bucket.empty());
        m_usedWords &= m_usedWords - std::uint64_t(used == 0);
        return wall.unpacked();
    }

private:
    std::vector<std::vector<PackedWall>> m_buckets{Weights};
    std::array<std::uint64_t, WordBits> m_usedBuckets{};
    std::uint64_t m_usedWords = 0;
    std::size_t m_size = 0;
};

} // namespace mazewright
