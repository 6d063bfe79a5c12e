#pragma once

#include "formats/format.h"
#include "formats/scan/cellcolours.h"

namespace mazewright {

/// An end may be drawn as a grey bar, a flag or a dot that is dark enough to pass for a wall. Opens
/// the one or two tiles, or walls of a thin border, that alone look different. The middle of a
/// thin wall lies `depth` outside its cell, as a share of the cell.
void openMarkedDoors(Maze &maze, Notes &notes, const ColourInCell &colourAt, double depth);

/// Frees a few blocks that are only round figures of the walls' colour. Unlike a block, a figure
/// leaves the floor bare in all corners of its tile, even beside another block.
void openFigures(Maze &maze, Notes &notes, const ColourInCell &colourAt);

} // namespace mazewright
