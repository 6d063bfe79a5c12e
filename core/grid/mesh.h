#pragma once

#include "grid/tiling.h"

#include <array>

namespace mazewright {

/// A cell where one passage runs over another. The cell belongs to the upper passage, and two cells
/// beside it are neighbours through a tunnel. Any further sides are sealed.
struct Crossing
{
    CellId cell = NoCell;
    /// Where the upper passage comes in. On squares, North or East.
    Side over = North;

    /// Clockwise from `over`: upper, lower, upper, lower.
    std::array<Side, 4> ports(int sideCount) const;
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
    /// Likewise, the sides that end against a crossing.
    std::vector<SideSet> sealed;
    /// The cells' centres, scaled so that no move covers more distance than it counts for.
    std::vector<Point> locations;

    /// Cells that share an edge are neighbours.
    static Mesh of(const Tiling &tiling);
    static Mesh ofSquares(int columns, int rows);

    /// So many copies that do not touch, with the same locations.
    Mesh repeated(int copies) const;
    /// No crossing may touch the border or another crossing.
    Mesh woven(const std::vector<Crossing> &crossings) const;
    /// Shrinks `locations` until no move is longer than 1, so that a straight line never
    /// overestimates the moves to a goal.
    void scaleLocations();
};

} // namespace mazewright
