#pragma once

#include "solvers/solverrun.h"

#include <functional>
#include <vector>

namespace mazewright {

/// The cells that wait, as of the run's overlay, in the order in which the solver would take them:
/// at most so many. Of two searches, that from the start comes first. Empty without readings.
std::vector<CellId> waitingCells(const SolverRun &run, std::size_t most);

/// From the cell back along its parents. Empty if the search has not reached it.
std::vector<CellId> wayBackFrom(const Overlay &overlay, CellId cell);

/// Runs the solver, and shows the run to `visit` after every step. Throws Error with
/// whyNotSolve(), and before the first visit if there are more steps than so many.
void traceSolver(const Maze &maze, const SolverChoice &choice, std::uint64_t mostSteps,
                 const std::function<void(const SolverRun &)> &visit);

} // namespace mazewright
