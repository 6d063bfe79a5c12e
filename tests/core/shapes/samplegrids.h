#pragma once

#include "maze/maze.h"

#include <QString>

namespace mazewright {

/// A grid of some hundreds of cells, large enough for an outline to show.
GridPtr sampleGrid(std::string_view id);
GridPtr withShape(const GridPtr &grid, std::string_view shape);

/// Every kind of grid: whole, as a star, as a ring, and in separate pieces.
std::vector<GridPtr> everySampleGrid();

/// Square cells, inside where the rows have a '#'.
GridPtr squaresFrom(const std::vector<std::string> &rows);

/// For the message of a failed test.
QByteArray describe(const Grid &grid);

} // namespace mazewright
