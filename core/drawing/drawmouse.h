#pragma once

#include "drawing/canvas.h"
#include "drawing/figure.h"

namespace mazewright {

/// A micromouse, with the walls that it believes in and, where there is room, its texts.
void drawMouse(const Figure &figure, const Rect &region, double pixelsPerCell, Canvas &canvas);

} // namespace mazewright
