#pragma once

#include "drawing/canvas.h"
#include "drawing/figure.h"

namespace mazewright {

/// The symbols and the cells' texts that touch the region, over any route.
void drawRules(const Figure &figure, const Rect &region, Canvas &canvas);
/// In cells, of any symbol or text. Missing if there is none.
std::optional<double> smallestTypeOfRules(const Figure &figure);

} // namespace mazewright
