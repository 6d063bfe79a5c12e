#pragma once

#include "grid/grid.h"

namespace mazewright {

/// Reflections in the middle lines of a square or block grid.
struct Mirror
{
    bool leftRight = false;
    bool topBottom = false;

    bool isOn() const { return leftRight || topBottom; }
    /// The wall itself and its reflections that lie in the maze. Other grids have no reflections.
    std::vector<Wall> imagesOf(const Grid &grid, Wall wall) const;

    bool operator==(const Mirror &) const = default;
};

/// Why cells of this grid cannot be mirrored, moved or turned; empty if they can.
Text whyNotRearrange(const Grid &grid);

} // namespace mazewright
