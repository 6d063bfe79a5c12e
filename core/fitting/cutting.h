#pragma once

#include "base/progress.h"
#include "grid/grid.h"

namespace mazewright {

using ScrapId = std::uint32_t;
using SeamId = std::uint32_t;

/// A connected part of one cell of the tiling.
struct Scrap
{
    CellId source = NoCell;
    Polygons floor;
    bool isWhole = false;
};

/// A stretch of line between two scraps. It runs clockwise around `one`.
struct Seam
{
    ScrapId one = 0;
    ScrapId other = 0;
    Polyline line;
};

struct Cutting
{
    /// In order of source.
    std::vector<Scrap> scraps;
    std::vector<Seam> seams;
};

/// The parts of the tiling's cells that lie in the area. A part with a neck too narrow for a pencil
/// is cut in two there. Throws Cancelled.
Cutting cutCells(const Grid &tiling, const Polygons &area, const Progress &progress);

} // namespace mazewright
