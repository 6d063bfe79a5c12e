#pragma once

#include "formats/tiles/legend.h"

namespace mazewright {

struct OtherLegend
{
    /// Of walls and floors only.
    Legend legend;
    double fit = 1;
};

/// How the legend that custom gives may be wrong.
enum class LegendDoubt {
    /// There is none, so any choice of walls may be right.
    Anything,
    /// It explains every symbol, and can only have taken the wrong one for the wall.
    WhichWall,
    /// The same, and the walls may be only a few things in an open field.
    SparseWall,
};

/// Each choice of walls among the symbols whose meaning is open.
std::vector<OtherLegend> otherLegendsOf(const SymbolGrid &grid, LegendDoubt doubt);

} // namespace mazewright
