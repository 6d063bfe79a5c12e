#pragma once

#include "base/progress.h"
#include "design/sketch.h"
#include "maze/maze.h"

namespace mazewright {

enum class Repair {
    /// Opens walls until every cell can be reached. Loops stay.
    JoinRegions,
    /// Also shuts a wall in every loop. The solution stays, if there is one, and so do the rooms.
    MakePerfect,
};

/// On thin walls this changes the fewest walls there can be: one for each loop, and one for each
/// region but the first. Blocks are dug through by short ways, and filled in where a loop closes.
/// Separate pieces of an outline are repaired each by itself. The same maze gets the same repair.
/// Throws Error, saying what to change, if locked cells are in the way.
Maze repaired(const Maze &maze, Repair repair, const Sketch &sketch = {},
              const Progress &progress = {});

} // namespace mazewright
