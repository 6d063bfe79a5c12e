#pragma once

#include "disjointsets.h"
#include "maze.h"

namespace mazewright {

/// Cells of a grid that neighbour each other and no other cell. A mask can leave many such pieces.
struct Piece
{
    /// One of its cells.
    CellId root = NoCell;
    CellId size = 0;
};

std::vector<Piece> piecesOf(const Grid &grid);

/// The groups of free cells that a maze's passages join.
struct Regions
{
    explicit Regions(const Maze &maze);

    DisjointSets sets;
    CellId count = 0;
};

} // namespace mazewright
