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
std::vector<OtherLegend> otherLegendsOf(const SymbolGrid &grid, int mostWalls);

} // namespace mazewright
