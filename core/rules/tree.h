#pragma once

#include "maze/maze.h"

namespace mazewright {

/// The cells that passages and links join to a maze's start, as a tree. A passage with an arrow is
/// left out. The maze must have a start and a goal.
struct Tree
{
    explicit Tree(const Maze &maze);

    bool has(CellId cell) const { return parent[cell] != NoCell; }
    bool isOnWay(CellId cell) const { return has(cell) && depthInBranch(cell) == 0; }
    int depthInBranch(CellId cell) const { return depth[cell] - junction[cell]; }
    /// Both included.
    std::vector<CellId> pathBetween(CellId one, CellId other) const;

    /// Nearest to the start first.
    std::vector<CellId> cells;
    /// From the start to the goal. Empty if they are not joined.
    std::vector<CellId> way;
    // For each cell. The start is its own parent.
    std::vector<CellId> parent;
    std::vector<int> depth;
    std::vector<int> children;
    /// The index on the way at which its branch leaves.
    std::vector<int> junction;
};

} // namespace mazewright
