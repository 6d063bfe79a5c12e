#pragma once

#include "cli/commandline.h"
#include "solvers/solverrun.h"

namespace mazewright {

/// Besides --solver, which each command words for itself.
void declareSolverOptions(CommandLine &line);

/// The built-in solvers and then the programs. With neither named, the default solver.
std::vector<SolverChoice> readSolverChoices(const CommandLine &line, bool diagonal);

} // namespace mazewright
