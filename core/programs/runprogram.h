#pragma once

#include "solvers/solverrun.h"

namespace mazewright {

/// Runs the program once and waits for it, so not on the GUI thread. Whatever it does gives a
/// transcript with an outcome. It must suit the maze: see whyNotSolve(). Throws Cancelled.
std::shared_ptr<const Transcript> runProgram(const Program &program, const Maze &maze,
                                             const Progress &progress = {});

/// Runs its build command, if it has one. Throws Error, with what that printed, or Cancelled.
void buildProgram(const Program &program, const Progress &progress = {});
/// The same for each choice that is a program.
void buildPrograms(const std::vector<SolverChoice> &choices, const Progress &progress = {});

/// The choice ready for a SolverRun: a program gets its transcript. Throws Error with
/// whyNotSolve(), or Cancelled.
SolverChoice recorded(SolverChoice choice, const Maze &maze, const Progress &progress = {});

} // namespace mazewright
