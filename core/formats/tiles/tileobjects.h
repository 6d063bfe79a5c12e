#pragma once

#include "formats/source.h"
#include "maze/maze.h"

namespace mazewright {

// JSON with rows of objects for tiles, such as {"wall": false, "isStart": true} or {"type":
// "wall"}.

bool hasTileObjects(const Source &source);
/// With only the ends that it marks. Throws Error.
Maze readTileObjects(const Source &source);

} // namespace mazewright
