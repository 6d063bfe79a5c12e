#pragma once

#include "formats/format.h"

// JSON that gives its size and lists only the solid tiles:
//
//     {"width": 4, "height": 3, "obstacles": [[0, 1], [1, 1]]}

namespace mazewright {

bool hasWallList(const Source &source);
/// With no ends. Throws Error.
Maze readWallList(const Source &source, const ReadOptions &options, Notes &notes);

} // namespace mazewright
