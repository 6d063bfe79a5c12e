#pragma once

#include "drawing/canvas.h"
#include "drawing/figure.h"

namespace mazewright {

/// The border and the drawing of a fitted maze, cut through wherever a door or a gate is open.
void drawArtwork(const Figure &figure, const Rect &region, const QColor &colour, Canvas &canvas);

} // namespace mazewright
