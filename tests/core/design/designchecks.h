#pragma once

#include "base/random.h"
#include "maze/maze.h"

namespace mazewright {

/// A blob around a random cell, with stray cells and holes.
Mask anySelection(const Grid &grid, Random &random);
/// A random walk that never meets itself, as a Sketch takes it.
std::vector<CellId> anyPath(const Grid &grid, Random &random);

/// Whether the cell has the same walls, block and cost in both mazes.
bool isSameCell(const Maze &one, const Maze &other, CellId cell);
/// The inner walls, or the tiles, in which two mazes differ.
std::int64_t countDifferences(const Maze &one, const Maze &other);
/// Whether a solution is left when any one step of the shortest is barred.
bool hasSecondSolution(const Maze &maze);

} // namespace mazewright
