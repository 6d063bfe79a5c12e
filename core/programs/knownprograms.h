#pragma once

#include "solvers/program.h"

namespace mazewright {

// The programs that the user has added, which the settings keep. A file never adds to them.

/// The newest first.
std::vector<Program> knownPrograms();
/// It takes the place of one with the same command and folder.
void rememberProgram(const Program &program);
void forgetProgram(const Program &program);

} // namespace mazewright
