#pragma once

#include "formats/format.h"

namespace mazewright {

// JSON with an object for each cell, such as {"north": true, "east": false, ...}. The objects stand
// in rows, or in one list with their coordinates, and may keep their sides under "walls".

/// "north", "N", "topWall" and "has_wall_up" all name the same side.
std::optional<Side> sideNamed(const QString &key);

bool hasCellObjects(const Source &source);
/// Without ends. Throws Error, or AmbiguousInput.
Maze readCellObjects(const Source &source, const ReadOptions &options, Notes &notes);

} // namespace mazewright
