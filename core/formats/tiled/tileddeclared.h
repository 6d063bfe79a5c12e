#pragma once

#include "formats/tiled/tiledparts.h"

namespace mazewright {

/// The walls that these of a map's layers have by their names, or by what their tiles and objects
/// say of themselves. Nothing if the map says none of this.
std::optional<Maze> declaredTiledWalls(TiledParts &map, const TiledLayers &layers,
                                       const ReadOptions &options, Notes &notes);

} // namespace mazewright
