#pragma once

#include "grid/grid.h"

namespace mazewright {

/// The mask of a flat grid, with its pieces joined into one by the shortest runs of cells that
/// will do it.
Mask bridgedMask(const GridPtr &grid);

} // namespace mazewright
