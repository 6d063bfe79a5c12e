#pragma once

#include "drawing/figure.h"
#include "drawing/shape.h"

namespace mazewright {

/// How wide a corridor is, as a share of a cell's width.
inline constexpr double CorridorWidth = 0.68;

/// Among corridors, the cell in the centre of rings is a round room of this radius.
inline constexpr double HubRadius = 0.85;
inline bool isHub(const Grid &grid, CellId cell)
{
    return cell == 0 && grid.type().hasRings;
}

/// Adds the whole outline of a cell.
void addCellOutline(Shape &shape, const Geometry &geometry, CellId cell);

/// Adds the area that can be walked on in a cell: its corridor if it has one, or all of it.
void addCellFloor(Shape &shape, const Figure &figure, CellId cell);

/// Adds the walls of a cell's corridor. They meet the next cell's walls without a kink.
void addCorridorWalls(Shape &shape, const Figure &figure, CellId cell);

/// The two stretches of an open tunnel that show beside a crossing's upper passage.
std::vector<Rect> tunnelMouths(const Maze &maze, CellId crossing);

} // namespace mazewright
