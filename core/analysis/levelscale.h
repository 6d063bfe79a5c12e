#pragma once

#include "analysis/difficulty.h"

namespace mazewright {

/// Levels past LevelCount can be asked for. Such mazes are still rated as of the top level.
inline constexpr int HardestLevel = 7;

/// For a level from 1 to HardestLevel.
double typicalScore(int level);
Text nameOfLevel(int level);

/// Of the maze's solution; nothing if it has none.
std::optional<double> scoreOf(const Maze &maze);

/// Empty if both scores are of one level.
Text describeLevelChange(double before, double after);

} // namespace mazewright
