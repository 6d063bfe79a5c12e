#pragma once

#include "base/progress.h"
#include "outline/outline.h"
#include "puzzle/puzzle.h"

namespace mazewright {

/// The puzzle with a new maze on this square grid, whose only solution fills in the picture. The
/// picture is scaled as by fitMask(). The solution becomes the puzzle's drawn path, and is drawn
/// filled. Throws Error, saying what to change, or Cancelled.
Puzzle withHiddenPicture(Puzzle puzzle, const GridPtr &grid, const Outline &picture,
                         const Recipe &recipe, const Progress &progress = {});

} // namespace mazewright
