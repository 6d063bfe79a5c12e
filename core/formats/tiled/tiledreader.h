#pragma once

#include "formats/format.h"

namespace mazewright {

/// Reads a map of the Tiled editor, in XML or JSON. Its walls are the tiles that a tileset marks,
/// and what lies in layers named for walls; if it says neither, the judge decides by the tiles'
/// ids. Throws Error for a map that is not a grid of squares, or whose data is damaged.
Puzzle readTiledMap(const Source &source, const ReadOptions &options, Notes &notes);

} // namespace mazewright
