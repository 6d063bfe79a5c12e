#pragma once

#include "run/run.h"
#include "solvers/solverrun.h"

#include <QString>

namespace mazewright {

/// As in "g 2, h 24, f 26", or "distance 2". Empty if nothing is known.
QString describeReading(const Reading &reading);

/// One sentence about a run's last step. Empty before the first and after the last.
QString describeStep(const SolverRun &run);
QString describeCarving(const Run &run);

} // namespace mazewright
