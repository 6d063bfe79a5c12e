#pragma once

#include "maze/maze.h"

namespace mazewright {

/// The fewest moves from one cell to every other. Costs and diagonals play no part.
class Distances
{
public:
    static constexpr std::uint32_t Unreachable = std::numeric_limits<std::uint32_t>::max();

    /// Nothing is reachable from a cell that is not free.
    Distances(const Maze &maze, CellId source);

    std::uint32_t to(CellId cell) const { return m_moves[cell]; }
    /// A cell at the greatest distance, or NoCell if nothing is reachable.
    CellId farthest() const { return m_farthest; }

    /// A shortest path from the source to the nearest of the targets; empty if there is none.
    std::vector<CellId> pathToNearest(const Maze &maze, const std::vector<CellId> &targets) const;

private:
    std::vector<std::uint32_t> m_moves;
    CellId m_farthest = NoCell;
};

/// From the start to the nearest goal, both included; empty if there is none.
std::vector<CellId> shortestPath(const Maze &maze);

} // namespace mazewright
