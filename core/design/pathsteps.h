#pragma once

#include "generators/disjointsets.h"
#include "maze/maze.h"

// Passages as a generator makes them: from a cell to nextOnPath(). On blocks such a passage is the
// tile between the two.

namespace mazewright {

bool hasPassage(const Maze &maze, Wall wall);
void setPassage(Maze &maze, Wall wall, bool open);
/// The cells that the passage would join. A tile may have more free neighbours than its two cells.
std::vector<CellId> joinedBy(const Maze &maze, Wall wall);
/// `sets` are the maze's regions, and are kept up to date.
void openUnlessLoop(Maze &maze, Wall wall, DisjointSets &sets);
/// What hangs on each cell of the path, when the path itself is taken away.
DisjointSets branchesOf(Maze maze, const std::vector<CellId> &path);

} // namespace mazewright
