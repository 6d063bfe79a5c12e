#pragma once

#include "base/progress.h"
#include "base/text.h"
#include "grid/fitting.h"
#include "grid/grid.h"

namespace mazewright {

/// The most cells that a tiling may have before it is cut.
inline constexpr std::int64_t MostCellsToFit = 250'000;

struct FittedCells
{
    GridPtr grid;
    /// How many separate pieces had room for cells, before any doors.
    int pieces = 0;
};

/// Cuts the cells of a thin-walled tiling to the artwork, which is made as large as fits. Separate
/// pieces are joined by doors and bridges, unless `joinsPieces` is false. Throws Error, saying what
/// to change, or Cancelled.
FittedCells fitCells(const GridSpec &spec, const Artwork &artwork, bool joinsPieces = true,
                     const Progress &progress = {});

/// A warning if the cells fill little of the artwork; otherwise empty.
Text sparsenessOf(const Fitting &fitting);
/// Whether the region at this place, in shares of the artwork's size, is to hold cells and has
/// none.
bool isOutOfReach(const Fitting &fitting, Point share);

} // namespace mazewright
