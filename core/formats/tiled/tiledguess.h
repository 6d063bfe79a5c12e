#pragma once

#include "formats/format.h"
#include "formats/tiled/tiledlayers.h"

namespace mazewright {

/// For a map that does not say what its walls are: judges the tile ids of each layer. One of them
/// must have tiles. Throws AmbiguousInput if there is no clear winner.
Maze guessTiledWalls(const TiledLayers &layers, const QRect &extent, const ReadOptions &options,
                     Notes &notes);

} // namespace mazewright
