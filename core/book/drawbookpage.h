#pragma once

#include "book/pagelayout.h"

namespace mazewright {

/// Draws in millimetres from the top left corner of the trimmed page, in the book's ink.
void drawBookPage(const Book &book, const PageLayout &page, Canvas &canvas);
/// A cover is always in colour.
void drawCover(const Book &book, const Page &cover, Canvas &canvas);

/// The look must outlive it.
Figure printedFigure(const Book &book, const PlacedMaze &maze, const Look &look);
/// How wide a placed maze's walls are printed, in millimetres.
double printedWallWidth(const Book &book, const PlacedMaze &maze);

} // namespace mazewright
