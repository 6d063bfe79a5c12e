#pragma once

#include "tiling.h"

namespace mazewright {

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
};

} // namespace mazewright
