#pragma once

#include "formats/judging/judge.h"
#include "formats/tiles/legend.h"

namespace mazewright {

/// How far custom vouches for the legend that it chose, and the maze that this gives.
Proposal::Trust trustInCustom(const SymbolGrid &grid, const Legend &legend, const Maze &maze);

/// Less than 1 by the floors that custom has no word for. One kind of floor needs none.
double fitOfFloors(const SymbolGrid &grid, const Legend &legend);

} // namespace mazewright
