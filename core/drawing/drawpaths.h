#pragma once

#include "drawing/canvas.h"
#include "drawing/figure.h"

namespace mazewright {

/// The walls as the look's kind of paths has them: plain lines, hedges or stones, with a road's or
/// a river's marks between them.
void drawDressedWalls(const Figure &figure, const Rect &region, Canvas &canvas);

} // namespace mazewright
