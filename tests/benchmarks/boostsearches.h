#pragma once

#include "maze/maze.h"

namespace mazewright {

/// Boost Graph's searches on a square maze, held as a compressed sparse row graph with 32-bit
/// indices. Each makes its own tables, records predecessors as a solver must, stops at the first
/// goal, and returns the number of moves to it.
class BoostSearches
{
public:
    explicit BoostSearches(const Maze &maze);
    ~BoostSearches();

    /// Visits every cell and records nothing. This is the unit for generators.
    void flood() const;
    std::size_t breadthFirst() const;
    std::size_t dijkstra() const;
    std::size_t aStar() const;

private:
    struct Graph;

    std::unique_ptr<const Graph> m_graph;
    CellId m_start;
    CellId m_goal;
    CellId m_columns;
};

} // namespace mazewright
