#pragma once

#include "maze/maze.h"

namespace mazewright {

/// How much this is like a maze that somebody meant, from 0 to 1. Only ends that the file itself
/// marked should be set.
double likenessOf(const Maze &maze);

/// Whether there is a start, and a goal in the same piece.
bool joinsItsEnds(const Maze &maze);

} // namespace mazewright
