#pragma once

#include "analysis/difficulty.h"

namespace mazewright {

/// About this many cells, with the grid's bounds in about this proportion.
GridSpec sizedSpec(GridSpec spec, double cells, double aspect);

/// Says that the grid is too small or too large for the level, given the best score found on it.
/// Empty if that is in the level's band.
Text shortfallOf(const Grid &grid, double score, const Level &level);

} // namespace mazewright
