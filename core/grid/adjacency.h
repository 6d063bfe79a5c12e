#pragma once

#include "base/hints.h"
#include "grid/mesh.h"

#include <array>
#include <numbers>

// The two ways to find a cell's neighbours. Algorithms are templates over these, so that the
// look-up is inlined. neighbour() and backSide() are valid only for a side that has a neighbour.

namespace mazewright {

/// Square and block grids: computed from the id.
class SquareAdjacency
{
public:
    /// Sides 4 to 7 are the diagonal moves north-east, south-east, south-west and north-west.
    static constexpr Side FirstDiagonal = 4;

    explicit SquareAdjacency(int columns)
        : m_offsets{-columns, 1, columns, -1, 1 - columns, 1 + columns, columns - 1, -columns - 1}
        , m_columns(columns)
    {}

    int sideCount(CellId /*cell*/) const { return 4; }
    CellId neighbour(CellId cell, Side side) const { return cell + CellId(m_offsets[side]); }
    Side backSide(CellId /*cell*/, Side side) const { return side ^ 2; }
    /// Every inner wall is among these for exactly one of its cells. May include border sides.
    SideSet sidesToLaterCells(CellId /*cell*/) const
    {
        return SideSet::of(East) | SideSet::of(South);
    }
    /// Those of a cell's inner sides behind which a cell passes the test.
    template <class Test>
    MAZEWRIGHT_INLINE SideSet sidesWhere(CellId cell, SideSet inner, Test passes) const
    {
        const auto bit = [&](Side side, CellId next) { return unsigned(passes(next)) << side; };
        if (inner == SideSet::all(4)) [[likely]] {
            return SideSet(bit(North, cell - m_columns) | bit(East, cell + 1)
                           | bit(South, cell + m_columns) | bit(West, cell - 1));
        }
        unsigned bits = 0;
        for (const Side side : inner)
            bits |= bit(side, neighbour(cell, side));
        return SideSet(bits);
    }
    /// What a move counts for, before the cost of the cell that it enters.
    double moveLength(CellId /*cell*/, Side side) const
    {
        return side < FirstDiagonal ? 1 : std::numbers::sqrt2;
    }
    /// The straight line between two locations is never longer than the moves between their cells.
    Point location(CellId cell) const
    {
        const CellId row = cell / m_columns;
        return {double(cell % m_columns), double(row)};
    }

private:
    std::array<int, MaxSides> m_offsets;
    CellId m_columns;
};

/// Every other tiling, and weaves: read from the mesh, which must outlive this.
class MeshAdjacency
{
public:
    explicit MeshAdjacency(const Mesh &mesh)
        : m_mesh(&mesh)
    {}

    int sideCount(CellId cell) const
    {
        return int(m_mesh->firstSide[cell + 1] - m_mesh->firstSide[cell]);
    }
    CellId neighbour(CellId cell, Side side) const
    {
        return m_mesh->neighbour[m_mesh->firstSide[cell] + side];
    }
    Side backSide(CellId cell, Side side) const
    {
        return m_mesh->backSide[m_mesh->firstSide[cell] + side];
    }
    SideSet sidesToLaterCells(CellId cell) const
    {
        return sidesWhere(cell, SideSet::all(sideCount(cell)),
                          [cell](CellId next) { return next > cell; });
    }
    template <class Test>
    MAZEWRIGHT_INLINE SideSet sidesWhere(CellId cell, SideSet inner, Test passes) const
    {
        unsigned bits = 0;
        for (const Side side : inner)
            bits |= unsigned(passes(neighbour(cell, side))) << side;
        return SideSet(bits);
    }
    double moveLength(CellId cell, Side side) const
    {
        return !m_mesh->tunnels.empty() && m_mesh->tunnels[cell].has(side) ? 2 : 1;
    }
    Point location(CellId cell) const { return m_mesh->locations[cell]; }

private:
    const Mesh *m_mesh;
};

} // namespace mazewright
