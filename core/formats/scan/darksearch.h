#pragma once

#include "formats/scan/cellcolours.h"
#include "maze/maze.h"

#include <optional>

namespace mazewright {

/// A search may be drawn in a colour as dark as the blocks. This frees the blocks of a second flat
/// colour, if there are many and the maze is then no worse.
std::optional<Maze> withoutDarkSearch(const Maze &maze, const ColourInCell &colourAt);

} // namespace mazewright
