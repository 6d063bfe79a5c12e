#pragma once

#include "base/progress.h"
#include "maze/maze.h"

namespace mazewright {

/// The maze as a graph of free cells and passages, links among them. Openings in the border play no
/// part.
struct Statistics
{
    std::int64_t cells = 0;
    std::int64_t passages = 0;
    /// Groups of cells that are joined to each other and to no other.
    std::int64_t regions = 0;
    /// Cells with one passage.
    std::int64_t deadEnds = 0;
    /// Cells with three passages or more.
    std::int64_t junctions = 0;

    /// How many passages could be shut without cutting any cell off.
    std::int64_t loops() const { return passages - cells + regions; }
    /// Loops on the floor of a room do not count, if their number is given.
    bool isPerfect(std::int64_t roomLoops = 0) const
    {
        return regions == 1 && loops() == roomLoops;
    }
};

/// Throws Cancelled if the progress is cancelled.
Statistics measure(const Maze &maze, const Progress &progress = {});

} // namespace mazewright
