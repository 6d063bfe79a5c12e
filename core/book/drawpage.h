#pragma once

#include "book/pagelayout.h"

namespace mazewright {

/// Draws in millimetres from the page's top left corner.
void drawBookPage(const Book &book, const PageLayout &page, Canvas &canvas);

/// How wide a placed maze's walls are printed, in millimetres.
double printedWallWidth(const Book &book, const PlacedMaze &maze);

} // namespace mazewright
