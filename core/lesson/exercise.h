#pragma once

#include "formats/printout.h"
#include "puzzle/puzzle.h"

namespace mazewright {

/// Nobody traces more by hand.
inline constexpr int MostExerciseSteps = 200;
/// Beyond this the cells are too small to write in.
inline constexpr int MostExerciseCells = 900;

/// A sheet on which to trace the solver by hand: the maze with coordinates and costs, and an empty
/// table. The key follows on pages of its own. Throws Error past the limits, or if it cannot run.
Printout exerciseSheet(const Puzzle &puzzle, const SolverChoice &choice, QSizeF paper);

} // namespace mazewright
