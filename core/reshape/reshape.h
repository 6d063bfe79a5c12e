#pragma once

#include "maze/maze.h"

// Edits that change which cells a maze has or which are neighbours, and so need a new grid.

namespace mazewright {

/// How many separate pieces the mask leaves. Crossings play no part.
int countPieces(const Grid &grid);

/// Throws Error if the mask leaves fewer than two cells.
void checkMask(const Mask &mask);

/// The maze under another mask; an empty one is the whole grid. Cells that stay keep what was drawn
/// on them, new ones are walled in, and ends that fall outside move to the nearest free cell.
/// Throws Error like checkMask().
Maze withMask(const Maze &maze, Mask mask);

/// The maze with no gap in its border, and with the cells outside its outline walled in one by one.
Maze enclosed(Maze maze);

/// Why this kind and size of grid cannot be woven; empty if it can.
Text whyNotWeave(const GridType &type);
Text whyNotWeave(const Grid &grid);
/// Why the cell cannot become a crossing; empty if it can, or is one.
Text whyNotCrossing(const Maze &maze, CellId cell);

/// Adds a crossing with both its passages open, and on top the one that ran straight through the
/// cell already. Or removes one, leaving its upper passage. Throws Error with whyNotCrossing().
Maze withCrossingToggled(const Maze &maze, CellId cell);
/// Opens both passages of a cell that is a crossing.
void openCrossing(Maze &maze, CellId cell);

} // namespace mazewright
