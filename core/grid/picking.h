#pragma once

#include "grid/grid.h"

// From points to cells, walls and corners. It is all arithmetic on the grid, so it works at any
// zoom and on any tiling. Masked cells are never returned.

namespace mazewright {

/// NoCell outside the maze.
CellId cellUnder(const Grid &grid, Point point);

/// The walls that pass within reach of the point, each under one of its names.
std::vector<Wall> wallsNear(const Grid &grid, Point point, double reach);
/// The nearest of those.
std::optional<Wall> wallNear(const Grid &grid, Point point, double reach);
std::optional<Point> cornerNear(const Grid &grid, Point point, double reach);

/// Points from one end of a line to the other, close enough together to miss no cell.
std::vector<Point> pointsAlong(Point from, Point to);

/// The cells under a line, with more put in where it cuts a corner, so that each is a neighbour of
/// the last except where the line leaves the maze.
std::vector<CellId> cellsAlong(const Grid &grid, Point from, Point to);

struct WallRun
{
    std::vector<Wall> walls;
    Point end;
};

/// The unbroken run of walls from a corner that best follows the line to the target. It ends at
/// the corner from which no wall leads nearer.
WallRun wallsAlong(const Grid &grid, Point corner, Point target);

} // namespace mazewright
