#pragma once

#include "generators/stages.h"

namespace mazewright {

/// Uniform places in a list that changes size, drawn a few turns early so that what lies there can
/// be fetched meanwhile.
///
/// An early draw cannot name a place that was added since, and may name one that is gone. So each
/// turn also draws from the list as it is now, and that draw counts if it names a new place or the
/// early one is gone. Either way every place has the same chance.
class EarlyDraws
{
public:
    static constexpr unsigned Lead = 4;

    /// Where the draw after this many more will most likely fall. It may be past the end.
    std::uint32_t peek(unsigned turns) const { return m_draws[(m_turn + turns) % Lead].place; }

    MAZEWRIGHT_INLINE std::uint32_t next(std::uint32_t size, Random &random)
    {
        const Draw early = std::exchange(m_draws[m_turn++ % Lead], {random.below(size), size});
        const std::uint32_t late = random.below(size);
        return late < early.size && early.place < size ? early.place : late;
    }

private:
    struct Draw
    {
        std::uint32_t place = 0;
        std::uint32_t size = 0;
    };

    std::array<Draw, Lead> m_draws;
    unsigned m_turn = 0;
};

/// Cells in order of age. A retired cell leaves a gap, and gaps are squeezed out once they are a
/// quarter of the list, so every operation takes constant time on average.
class ActiveCells
{
public:
    explicit ActiveCells(CellId cellCount)
        : m_cells(withRoomFor<CellId>(cellCount))
    {}

    std::size_t size() const { return m_size; }
    CellId at(std::size_t place) const { return m_cells[place]; }

    void add(CellId cell)
    {
        m_cells.push_back(cell);
        ++m_size;
    }

    /// The place of the cell to grow from. There must be one.
    template <class Adjacency>
    MAZEWRIGHT_INLINE std::size_t choose(GrowthPolicy policy, Carver<Adjacency> &carver)
    {
        const auto last = std::uint32_t(m_cells.size() - 1);
        if (carver.random.chance(policy.newestPercent))
            return last;
        if (policy.otherwiseOldest)
            return m_oldest;
        for (;;) {
            const std::uint32_t place = m_draws.next(last + 1, carver.random);
            prefetchComingDraws(carver, last);
            if (m_cells[place] != NoCell)
                return place;
        }
    }

    void retire(std::size_t place)
    {
        m_cells[place] = NoCell;
        if (4 * --m_size < 3 * m_cells.size()) {
            std::erase(m_cells, NoCell);
            m_oldest = 0;
            return;
        }
        while (m_cells.back() == NoCell)
            m_cells.pop_back();
        while (m_cells[m_oldest] == NoCell)
            ++m_oldest;
    }

private:
    /// A random place is a cache miss, and so is the cell that it holds. This fetches the place
    /// some turns ahead, and the cell once the place has arrived.
    template <class Adjacency>
    MAZEWRIGHT_INLINE void prefetchComingDraws(const Carver<Adjacency> &carver,
                                               std::uint32_t last) const
    {
        prefetch(&m_cells[std::min(m_draws.peek(EarlyDraws::Lead - 1), last)]);
        if (const CellId soon = m_cells[std::min(m_draws.peek(1), last)]; soon != NoCell)
            carver.prefetchAround(soon);
    }

    std::vector<CellId> m_cells;
    EarlyDraws m_draws;
    std::size_t m_oldest = 0;
    std::size_t m_size = 0;
};

} // namespace mazewright
