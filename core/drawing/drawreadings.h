#pragma once

#include "drawing/canvas.h"
#include "drawing/figure.h"

namespace mazewright {

/// From this many pixels per cell, drawReadings() has room for arrows.
inline constexpr double SmallestCellWithArrow = 16;

/// A cost or an estimate in the user's notation, to two decimals at most. Empty if it is unknown.
QString formatReading(double value);

/// What the figure's search knows of each cell, as far as there is room: an arrow to its parent,
/// and its distance, or else f and under that g and h.
void drawReadings(const Figure &figure, const Rect &region, double pixelsPerCell, Canvas &canvas);

} // namespace mazewright
