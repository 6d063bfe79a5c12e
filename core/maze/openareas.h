#pragma once

#include "base/progress.h"
#include "maze/places.h"

// A corner between cells is clear if no wall or block touches it, as in the middle of 2 x 2 open
// squares. The cells around clear corners make up open areas. A perfect maze has none.

namespace mazewright {

/// The rooms of a maze: the open areas among its locked cells. `locked` has one entry per cell, or
/// none. Throws Cancelled.
Places roomsOf(const Maze &maze, const Mask &locked, const Progress &progress = {});

/// The places that someone takes in at a glance: every open area, locked or not. One that winds,
/// as wide corridors do, is cut into the parts that can be seen from one spot. Each goes by its
/// cell nearest the goal. Throws Cancelled.
Places placesInSight(const Maze &maze, CellId goal, const Progress &progress = {});

} // namespace mazewright
