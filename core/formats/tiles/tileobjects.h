#pragma once

#include "formats/symbols/symbolgrid.h"

namespace mazewright {

// JSON with rows of objects for tiles, such as {"wall": false, "isStart": true} or {"type":
// "wall"}.

bool hasTileObjects(const Source &source);
/// With only the ends that it marks. Throws Error.
SymbolGrid readTileObjects(const Source &source);

} // namespace mazewright
