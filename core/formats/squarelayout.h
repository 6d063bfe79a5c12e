#pragma once

#include "formats/format.h"

#include <QImage>

// What the formats for square cells share: they hold a maze either as thin walls or as tiles.

namespace mazewright {

Text whyNotSquares(const Maze &maze);
/// Why the format cannot be written with these values or this variable; empty if it can.
Text whyNotTileOptions(const Format &format, const TileOptions &options);

/// The maze in thin walls, with the border that the options ask for. Throws Error for blocks that
/// are off the lattice.
Maze layOutWalls(const Maze &maze, const WriteOptions &options, Notes &notes);

/// The same for a format that the mms simulator reads, with a note if that will move the ends.
Maze layOutForMouse(const Maze &maze, const WriteOptions &options, Notes &notes);

/// The maze as plain blocks, with the border and the widths that the options ask for. What is
/// outside an outline is solid.  Throws Error past the limit of blocks.
Maze layOutTiles(const Maze &maze, const WriteOptions &options);

/// A black pixel for each solid tile, and a white one for each free tile.
QImage toPixels(const Maze &tiles);

void noteOutline(const Maze &maze, Notes &notes);
void noteLostEnds(const Maze &maze, Notes &notes);

} // namespace mazewright
