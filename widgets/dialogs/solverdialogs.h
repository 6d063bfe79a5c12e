#pragma once

#include "programs/counterexample.h"
#include "solvers/solverrun.h"

class QWidget;

namespace mazewright {

/// Two to six solvers to race. Empty if the user cancels.
std::vector<SolverChoice> askSolversToCompare(QWidget *parent, const Maze &maze,
                                              std::vector<SolverChoice> suggestion);

/// What to look for a counterexample to.
std::optional<CounterexampleRequest> askClaim(QWidget *parent, const SolverChoice &suggestion);

/// One more for a race that is under way.
std::optional<SolverChoice> askSolverToAdd(QWidget *parent, const Maze &maze);

} // namespace mazewright
