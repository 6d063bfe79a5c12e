#pragma once

#include "formats/format.h"

// Blocks as one character per tile: "#" is solid, a space or a dot is free, S and G are the ends.

namespace mazewright {

/// Takes any legend, and cells that are adjacent or separated.
Puzzle readTileText(const Source &source, const ReadOptions &options, Notes &notes);

/// Tiles on the path get a dot. Masked tiles are written as solid.
QByteArray writeTileText(const Maze &maze, const std::vector<CellId> &path, Notes &notes);

} // namespace mazewright
