#pragma once

#include "maze/maze.h"

namespace mazewright {

/// What makes a perfect maze a good puzzle, counted the plain way and with none of the code that
/// crafts mazes or finds forks. On blocks, lengths are in tiles.
struct PuzzleFigures
{
    explicit PuzzleFigures(const Maze &maze);

    int cells = 0;
    int solution = 0;
    int solutionOnBorder = 0;
    /// Of the page's sixteen parts, those that the solution enters, and those that have cells.
    int partsVisited = 0;
    int parts = 0;
    int deadEnds = 0;
    int forks = 0;
    /// Forks of twice the least depth that get to a quarter of the page's width from the goal.
    int longNearGoal = 0;
};

/// The grid in an outline: a disc, with a hole of this share of its radius.
GridPtr inRing(const GridPtr &grid, double hole);
/// A grid of this kind with at least so many cells in inRing(), or in all if `hole` is negative.
GridPtr gridWithCells(const GridType &type, int cells, double hole = -1);

} // namespace mazewright
