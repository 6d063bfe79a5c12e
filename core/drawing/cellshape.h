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
    return grid.hasRings() && cell % grid.cellsPerFloor() == 0;
}

/// Adds the whole outline of a cell.
void addCellOutline(Shape &shape, const Grid &grid, CellId cell);
/// Adds the line of one side. A fitted one may bend, and a door through a drawing runs straight
/// across.
void addSide(Shape &shape, const Grid &grid, Wall wall);

/// Adds the area that can be walked on in a cell: its corridor if it has one, or all of it.
void addCellFloor(Shape &shape, const Figure &figure, CellId cell);

/// Adds the walls of a cell's corridor. They meet the next cell's walls without a kink.
void addCorridorWalls(Shape &shape, const Figure &figure, CellId cell);

/// Adds the two sides of a crossing's upper passage, where walls are single lines.
void addBridgeRails(Shape &shape, const Grid &grid, CellId crossing);
/// What shows of a crossing's lower passage, on either side of the upper one.
Polygons tunnelMouths(const Figure &figure, CellId crossing);

/// The largest disc at the cell's centre that keeps clear of its walls.
double roomInCell(const Figure &figure, CellId cell);

} // namespace mazewright
