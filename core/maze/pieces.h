#pragma once

#include "maze/maze.h"

namespace mazewright {

/// The groups of free cells that passages join, numbered from 0 in order of their first cells.
class Pieces
{
public:
    static constexpr std::uint32_t None = std::numeric_limits<std::uint32_t>::max();

    explicit Pieces(const Maze &maze);
    /// The pieces that a mask leaves, whatever walls or blocks are drawn on them.
    explicit Pieces(const GridPtr &grid);

    int count() const { return m_count; }
    /// None for a cell that is not free.
    std::uint32_t of(CellId cell) const { return m_pieceOf[cell]; }
    /// The first cell of the largest piece; NoCell if there is none.
    CellId firstOfLargest() const { return m_firstOfLargest; }
    /// The cells in the same piece as this one.
    Mask around(CellId cell) const;

private:
    std::vector<std::uint32_t> m_pieceOf;
    int m_count = 0;
    CellId m_firstOfLargest = NoCell;
};

} // namespace mazewright
