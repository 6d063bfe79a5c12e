#pragma once

#include "maze/maze.h"

namespace mazewright {

/// The cell of `to` at the position that `cell` has in `from`, or NoCell.
CellId counterpart(const Grid &from, CellId cell, const Grid &to);

/// The maze on a flat grid of the same kind but of another size or mask. Cells that stay keep what
/// was drawn on them, and their crossings where there is still room; new cells get the fill. Ends
/// that fall outside move to the nearest free cell.
Maze transplanted(const Maze &maze, const GridPtr &flatGrid, Maze::Fill fill);

/// The same onto exactly this grid, with whatever crossings it has.
Maze copiedOnto(const Maze &maze, const GridPtr &grid, Maze::Fill fill);

} // namespace mazewright
