#pragma once

#include "generators/carver.h"
#include "generators/packedwall.h"
#include "generators/wallsbyweight.h"
#include "grid/disjointsets.h"
#include "run/longlists.h"

namespace mazewright {

/// The walls that part two sets of cells, in random order. Those that suit a texture tend to
/// come first.
template <class Adjacency>
class ShuffledWalls
{
public:
    /// Empty until fill() has been awaited. Both arguments must outlive this.
    ShuffledWalls(const Carver<Adjacency> &carver, DisjointSets &sets)
        : m_carver(carver)
        , m_sets(sets)
    {}

    /// Takes no step.
    Steps fill()
    {
        const Grid &grid = m_carver.grid();
        const CellId cells = grid.cellCount();
        m_walls = withRoomFor<PackedWall>(std::size_t(grid.isLattice() ? 2 : 3) * cells);
        for (CellId cell = 0; cell < cells; ++cell) {
            for (const Side side : m_carver.ownSides(cell)) {
                if (m_sets.leader(cell) != m_sets.leader(m_carver.neighbour(cell, side)))
                    m_walls.emplace_back(cell, side);
            }
            co_await m_carver.board.work();
        }
        co_await shuffleList(m_carver.board, m_walls, m_carver.random);
        if (m_carver.flow)
            co_await orderByFlow();
    }

    bool isEmpty() const { return m_taken == m_walls.size(); }

    /// There must be one.
    MAZEWRIGHT_INLINE Wall take()
    {
        prefetchComingWalls();
        return m_walls[m_taken++].unpacked();
    }

private:
    Steps orderByFlow()
    {
        WallsByWeight ranked;
        for (const PackedWall wall : m_walls) {
            ranked.add(wall, m_carver.flow->rank(wall.unpacked(), WallsByWeight::Weights,
                                                 m_carver.random));
            co_await m_carver.board.work(4);
        }
        for (PackedWall &place : m_walls) {
            const Wall wall = ranked.takeLightest();
            place = {wall.cell, wall.side};
            co_await m_carver.board.work();
        }
    }
    /// Each wall is far from the last, so its cells and their parents are all cache misses. This
    /// fetches the cells some walls ahead, and their parents once the cells have arrived.
    MAZEWRIGHT_INLINE void prefetchComingWalls() const
    {
        constexpr std::size_t lead = 16;
        if (m_taken + lead >= m_walls.size())
            return;
        const Wall later = m_walls[m_taken + lead].unpacked();
        for (const CellId cell : {later.cell, m_carver.neighbour(later.cell, later.side)}) {
            m_sets.prefetchCell(cell);
            m_carver.board.prefetchCell(cell);
        }
        const Wall sooner = m_walls[m_taken + lead / 2].unpacked();
        m_sets.prefetchParentOf(sooner.cell);
        m_sets.prefetchParentOf(m_carver.neighbour(sooner.cell, sooner.side));
    }

    const Carver<Adjacency> &m_carver;
    DisjointSets &m_sets;
    std::vector<PackedWall> m_walls;
    std::size_t m_taken = 0;
};

} // namespace mazewright
