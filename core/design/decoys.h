#pragma once

#include "maze/maze.h"

namespace mazewright {

/// Hides a drawn path among false ones. They branch off all along it and run as straight as it
/// does. A generator alone would leave the path a plain corridor with hardly a turning off it. The
/// maze has thin walls, and no passages but the path's. No loop is made.
void addDecoys(Maze &maze, const std::vector<CellId> &path, std::uint64_t seed);

} // namespace mazewright
