#pragma once

#include "grid/disjointsets.h"
#include "run/board.h"

namespace mazewright {

/// Cells of a grid that neighbour each other and no other cell. A mask can leave many such pieces.
struct Piece
{
    /// One of its cells.
    CellId root = NoCell;
    CellId size = 0;
};

/// Adds the pieces of the board's grid to the list. Takes no step.
Steps findPieces(Board &board, std::vector<Piece> &pieces);

/// The groups of free cells that a maze's passages join.
struct Regions
{
    explicit Regions(const Maze &maze);
    /// For a run, which must then await find().
    explicit Regions(CellId cellCount)
        : sets(cellCount)
    {}

    /// Fills these in from the board's maze. Takes no step.
    Steps find(Board &board);

    DisjointSets sets;
    CellId count = 0;

private:
    void addCells(const Maze &maze, CellId first, CellId end);
};

} // namespace mazewright
