#pragma once

#include "drawing/canvas.h"

namespace mazewright {

/// In the canvas's units.
double widthOfLine(const QString &text, const TextStyle &style);

/// One line, in the middle of the box from top to bottom, and in smaller type if it is too wide.
void drawLineIn(const Rect &box, const QString &text, TextStyle style, Canvas &canvas);

} // namespace mazewright
