#pragma once

#include "base/progress.h"
#include "design/sketch.h"
#include "outline/outline.h"

namespace mazewright {

/// A drawn solution on this square grid that fills in the picture, which is scaled as by fitMask().
/// Throws Error, saying what to change, or Cancelled.
Sketch hiddenPictureSketch(const GridPtr &grid, const Outline &picture, std::uint64_t seed,
                           const Progress &progress = {});

} // namespace mazewright
