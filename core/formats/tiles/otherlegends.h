#pragma once

#include "formats/tiles/legend.h"

namespace mazewright {

struct OtherLegend
{
    /// Of walls and floors only.
    Legend legend;
    double fit = 1;
};

/// Each choice of walls among the symbols whose meaning is open, up to `mostWalls` at once.
/// Rare ones are no choice unless the walls may be sparse.
std::vector<OtherLegend> otherLegendsOf(const SymbolGrid &grid, int mostWalls, bool mayBeSparse);

} // namespace mazewright
