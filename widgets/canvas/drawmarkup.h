#pragma once

#include "drawing/paintercanvas.h"
#include "playback/markup.h"

namespace mazewright {

/// The colour in which a kind of problem shows on the maze.
QColor colourOf(Problem::Kind kind);

/// Draws over a finished maze, in colours that let it show through.
void drawMarkup(const Markup &markup, const Grid &grid, const Rect &region, PainterCanvas &canvas);

} // namespace mazewright
