#pragma once

#include "solvers/searcher.h"

namespace mazewright {

/// The flood fill, as a stage of another solver. It stays out of the cells that have a mark.
Steps floodUnmarkedCells(const SolverContext &context);

} // namespace mazewright
