#pragma once

#include "base/progress.h"
#include "grid/grid.h"

namespace mazewright {

/// A picture over a square grid, sampled more finely than its cells.
struct SampledPicture
{
    /// In reading order, with `perCell` samples along each side of a cell.
    Mask inside;
    int perCell = 1;
};

/// Why this grid cannot hide a picture; empty if it can.
Text whyNotHidePicture(const Grid &grid);

/// A path from the top left to the bottom right that fills in the picture, for a Sketch.
/// Throws Error with whyNotHidePicture(), or if the picture is too fine for the grid.
std::vector<CellId> picturePath(const Grid &grid, const SampledPicture &picture, std::uint64_t seed,
                                const Progress &progress = {});

} // namespace mazewright
