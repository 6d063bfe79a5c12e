#pragma once

#include "levels/levels.h"

namespace mazewright {

/// generateAtLevel() for the crafted generator. Unless they are braided, the mazes of requests that
/// differ only in their seeds have solutions within a factor of 1.4 of each other.
LevelledMaze craftAtLevel(const LevelRequest &request, const Progress &progress);

} // namespace mazewright
