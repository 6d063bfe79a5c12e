#pragma once

#include "grid/tiling.h"

namespace mazewright {

/// A square cell where one passage runs over another. The cell belongs to the upper passage, and
/// the two cells beside it are neighbours through a tunnel.
struct Crossing
{
    CellId cell = NoCell;
    /// North or East: the way that the upper passage runs.
    Side over = North;

    bool operator==(const Crossing &) const = default;
};

/// Who neighbours whom, as flat arrays, for every grid that cannot compute it from the cell id.
struct Mesh
{
    /// The sides of cell c are entries firstSide[c] up to firstSide[c + 1] of the two lists below.
    std::vector<std::uint32_t> firstSide;
    /// NoCell where a side has no neighbour.
    std::vector<CellId> neighbour;
    /// The number that the neighbour gives the same side.
    std::vector<std::uint8_t> backSide;
    /// For each cell, the sides that lead under a crossing. Empty unless the grid is woven.
    std::vector<SideSet> tunnels;
    /// The cells' centres, scaled so that no move covers more distance than it counts for.
    std::vector<Point> locations;

    /// Cells that share an edge are neighbours.
    static Mesh of(const Tiling &tiling);
    /// Square cells. No crossing may touch the border or another crossing.
    static Mesh woven(int columns, int rows, const std::vector<Crossing> &crossings);
};

} // namespace mazewright
