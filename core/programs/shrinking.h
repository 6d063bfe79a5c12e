#pragma once

#include "maze/maze.h"

#include <functional>

namespace mazewright {

/// Takes rows, columns, walls and terrain out of a maze of square cells, one at a time, for as long
/// as the test still holds. In the result, none of them can go. The test is asked about several
/// mazes at once, from several threads, and the result is the same on any number of cores.
Maze shrunk(Maze maze, const std::function<bool(const Maze &)> &holds);

/// The least index below the count for which the test holds, asked in the same way.
std::optional<int> firstInParallel(int count, const std::function<bool(int index)> &holds);

} // namespace mazewright
