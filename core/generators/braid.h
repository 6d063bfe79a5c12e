#pragma once

#include "generators/carver.h"

namespace mazewright {

/// Opens this percentage of the dead ends that have another neighbour, one wall a step. One wall
/// can open two dead ends, so it may overshoot by one. On blocks the maze must lie on the lattice
/// of cells, walls and posts, and it gains the same passages as its thin-walled form would.
Steps braid(const GeneratorContext &context, int percent);

} // namespace mazewright
