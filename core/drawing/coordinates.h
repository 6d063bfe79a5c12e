#pragma once

#include "drawing/canvas.h"
#include "drawing/figure.h"

// The numbers of Grid::position(), for screen and paper. Lengths are in cells.

namespace mazewright {

/// Squares line up, so numbers along two edges name them all. Other cells each get a label.
inline bool hasRulers(const Grid &grid)
{
    return grid.isLattice();
}

/// The least of 1, 2, 5, 10, 20 and so on that is not below this.
int roundStride(double least);

/// One number of a ruler, and the middle of its column or row.
struct RulerMark
{
    int number = 0;
    double place = 0;
};

/// The marks for those of `count` columns or rows that lie in a stretch, at least so far apart.
std::vector<RulerMark> rulerMarks(int count, double from, double to, double spacing);

/// As in "12,7".
QString cellLabel(const Grid &grid, CellId cell);
/// As wide as any of the grid's labels.
QString widestCellLabel(const Grid &grid);
/// How wide a label may be if every cell has one.
double roomForCellLabel(const Grid &grid);
/// The cells in the region whose x and y are both multiples of the stride.
std::vector<CellId> labelledCells(const Grid &grid, const Rect &region, int stride);

/// The frame with room above it and to its left for drawRulers().
Rect withRulers(const Grid &grid, const Rect &frame);
/// For paper: the type grows with the maze, so that it can be read when that fills a page.
void drawRulers(const Grid &grid, const Rect &frame, Canvas &canvas);
/// For paper: every label fits its cell, so that none hides a wall.
void drawCellLabels(const Figure &figure, const Rect &region, Canvas &canvas);

} // namespace mazewright
