#pragma once

#include "formats/judge.h"
#include "formats/tiles/symbolgrid.h"

namespace mazewright {

/// For a map's tile ids, which have no custom but that 0 is empty. The likeliest comes first.
std::vector<Proposal> readingsOfTileIds(const SymbolGrid &grid, bool isOnlyLayer);

} // namespace mazewright
