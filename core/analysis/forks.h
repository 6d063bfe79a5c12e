#pragma once

#include "base/progress.h"
#include "maze/maze.h"

namespace mazewright {

/// A false branch that leaves the solution and reaches at least forkDepth() cells deep. On blocks
/// a cell is two tiles. Where loops join branches, a cell belongs to the one that reaches it first,
/// and open floor beside the solution is no branch.
struct Fork
{
    /// The cell of the solution from which it leads.
    CellId junction = NoCell;
    /// The whole branch in order of depth, so its first cell first.
    std::vector<CellId> cells;
};

/// In order along the solution, which may be empty. Linear in the cells. Throws Cancelled.
std::vector<Fork> findForks(const Maze &maze, const std::vector<CellId> &solution,
                            const Progress &progress = {});
/// The same without listing their cells.
int countForks(const Maze &maze, const std::vector<CellId> &solution,
               const Progress &progress = {});

} // namespace mazewright
