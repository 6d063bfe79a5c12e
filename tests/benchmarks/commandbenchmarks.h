#pragma once

#include "results.h"

namespace mazewright {

/// Whole runs of `mazewright-cli generate`: their processor time, peak memory and file size.
void addCommandBenchmarks();
void printCommandTable(const Results &results);

} // namespace mazewright
