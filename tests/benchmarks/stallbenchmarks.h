#pragma once

#include "results.h"

namespace mazewright {

/// How long each algorithm keeps its caller waiting at 4096 x 4096, when driven in small slices.
void addStallBenchmarks();
void printStallTable(const Results &results);

} // namespace mazewright
