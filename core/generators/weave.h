#pragma once

#include "maze/maze.h"

namespace mazewright {

/// The start of a weave on a flat grid: crossings with their passages open, and every other
/// wall shut. It has no loop, and its grid has the same pieces as the flat one.
/// `density` is the percentage of cells that are tried as crossings.
Maze wovenStart(const GridPtr &flat, int density, std::uint64_t seed);

} // namespace mazewright
