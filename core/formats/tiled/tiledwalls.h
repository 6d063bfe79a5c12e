#pragma once

#include "formats/tiled/tiledparts.h"

namespace mazewright {

struct TiledWalls
{
    /// With no ends, unless a tile's id tells one.
    Maze maze;
    Notes notes;
    /// By the ids of the tiles, since the map does not say.
    bool isGuessed = false;
};

/// Throws Error, or AmbiguousInput.
TiledWalls tiledWallsOf(TiledParts &map, const ReadOptions &options);

} // namespace mazewright
