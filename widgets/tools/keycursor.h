#pragma once

#include "grid/grid.h"

#include <QKeyEvent>

namespace mazewright {

/// The way that an arrow key points; Home, Page Up, End and Page Down are the diagonals, as on the
/// number pad. Missing for any other key.
std::optional<Point> directionOf(const QKeyEvent &event);

/// Where the keyboard's pointer goes from here: to the next centre of a cell or middle of a wall.
/// On blocks, or when only cells are wanted, it passes over the walls.
Point nextStop(const Grid &grid, Point from, Point direction, bool onlyCells);

} // namespace mazewright
