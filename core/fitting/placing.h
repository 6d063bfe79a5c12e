#pragma once

#include "grid/grid.h"

namespace mazewright {

/// An artwork in a tiling's coordinates.
struct Placement
{
    Artwork artwork;
    /// Around a hole; otherwise empty.
    Polygons frame;

    /// Where the cells go.
    Polygons floor() const;
};

/// As large as the tiling holds, in its middle. A hole leaves room for the maze all round.
Placement placeOn(const Grid &tiling, Artwork artwork);

} // namespace mazewright
