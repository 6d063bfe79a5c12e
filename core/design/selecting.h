#pragma once

#include "maze/maze.h"

// A selection is a Mask with an entry for every cell, so all of these take longer on a larger grid.

namespace mazewright {

/// The cells of the maze whose centres lie inside the closed line.
Mask cellsInside(const Grid &grid, const std::vector<Point> &outline);

/// Around the selected cells; missing if there are none.
std::optional<Rect> boundsOf(const Grid &grid, const Mask &selection);

/// Opens every wall between two selected cells, or frees the selected tiles. Mud and water go too.
void clearToRoom(Maze &maze, const Mask &selection);

} // namespace mazewright
