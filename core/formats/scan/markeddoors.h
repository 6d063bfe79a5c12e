#pragma once

#include "formats/scan/colouredends.h"

namespace mazewright {

/// A way in or out may be drawn as a grey bar or a flag, which is dark enough to pass for a wall.
/// Opens the one or two walls of a thin border that alone look different, up to two gaps in all.
/// The middle of a wall lies `depth` outside its cell, as a share of the cell.
void openMarkedDoors(Maze &maze, Notes &notes, const ColourInCell &colourAt, double depth);

} // namespace mazewright
