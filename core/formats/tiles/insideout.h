#pragma once

#include "formats/source.h"
#include "maze/maze.h"

namespace mazewright {

/// Whether the walls of these blocks do what a floor is for: with no border around them, they lead
/// from the start to the goal where the floor does not, or hang together where a floor with marks
/// falls apart. The ends are those that are marked, or listed in the source, or else two opposite
/// corners.
bool mayBeInsideOut(const Maze &blocks, const Source &source);

} // namespace mazewright
