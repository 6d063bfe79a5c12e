#pragma once

#include "solvers/solution.h"

namespace mazewright {

// Judges solvers by the rules of movement alone, and shares no code with them.

/// What a path is measured in.
enum class Measure { Moves, Cost };

/// The least measure of a path from the start to a goal; none if there is no path.
std::optional<double> bestPossible(const Maze &maze, bool diagonal, Measure measure);

/// The cost of a path that leads by legal moves from the start to a goal, and to no cell twice.
/// None for any other path.
std::optional<double> costIfLegal(const Maze &maze, bool diagonal, const std::vector<CellId> &path);

} // namespace mazewright
