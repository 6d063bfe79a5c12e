#pragma once

#include "maze/maze.h"

namespace mazewright {

/// A maze to draw on, with standard ends. Empty ones keep their border.
Maze blankMaze(const GridPtr &grid, Maze::Fill fill);

/// The maze at another size. Every cell keeps its position and what was drawn on it, and new cells
/// are empty, or outside the mask if there is one. Ends that fall outside move to the nearest free
/// cell. Throws Error past a limit, or if nothing of the mask would be left.
Maze resized(const Maze &maze, int columns, int rows);

} // namespace mazewright
