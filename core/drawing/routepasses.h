#pragma once

#include "drawing/canvas.h"
#include "drawing/figure.h"

namespace mazewright {

/// Whether the figure's route passes a cell twice or takes a link.
bool turnsBackOrJumps(const Figure &figure);
/// Such a route keeps to its right, so that the ways there and back lie side by side. Arrowheads
/// give its direction, and numbers the order of its legs.
void drawRouteInPasses(const Figure &figure, const Pen &pen, Canvas &canvas);

} // namespace mazewright
