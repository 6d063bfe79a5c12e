#pragma once

#include "formats/judging/judge.h"
#include "formats/symbols/symbolgrid.h"

namespace mazewright {

/// For a map's tile ids, which have no custom but that 0 is empty. The likeliest comes first.
std::vector<Proposal> readingsOfTileIds(const SymbolGrid &grid, bool isOnlyLayer);

} // namespace mazewright
