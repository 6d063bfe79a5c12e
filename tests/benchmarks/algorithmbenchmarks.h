#pragma once

#include "results.h"

namespace mazewright {

/// Generators and solvers at three sizes, and Boost Graph beside them.
void addAlgorithmBenchmarks();
void printAlgorithmTables(const Results &results);

} // namespace mazewright
