#pragma once

#include "grid/disjointsets.h"
#include "maze/places.h"

// Passages as a generator makes them: from a cell to nextOnPath(). On blocks such a passage is the
// tile between the two.

namespace mazewright {

bool hasPassage(const Maze &maze, Wall wall);
void setPassage(Maze &maze, Wall wall, bool open);
/// The cells that the passage would join. A tile may have more free neighbours than its two cells.
std::vector<CellId> joinedBy(const Maze &maze, Wall wall);
/// `sets` are the maze's regions, and are kept up to date.
void openUnlessLoop(Maze &maze, Wall wall, DisjointSets &sets);
/// What hangs on each place of the path, when the path itself is taken away. A room stays whole.
DisjointSets branchesOf(Maze maze, const std::vector<CellId> &path, const Places &rooms);

} // namespace mazewright
