#pragma once

#include "drawing/canvas.h"
#include "drawing/entrance.h"
#include "drawing/rulecaption.h"

// The one drawing routine, for screen and paper alike. Coordinates are the grid's.
// Whatever touches the region is drawn, and perhaps more; the caller clips.

namespace mazewright {

/// All the layers below, from the bottom up.
void drawMaze(const Figure &figure, const Rect &region, Canvas &canvas);

/// Missing if the maze has no rules or floors.
std::optional<RuleCaption> captionOf(const Figure &figure);
/// The region for drawMaze() to draw it all, with the markers that stand outside the maze.
Rect drawingBounds(const Figure &figure);

/// What a sheet has to show: the cells inside the mask, the markers where they really stand, any
/// caption and any rulers. A figure of walls only keeps the whole grid, so that a program can find
/// its cells.
Rect printBounds(const Figure &figure);

/// Floor, terrain and marks. A plain white floor is left to the paper.
void drawCell(const Figure &figure, CellId cell, Canvas &canvas);
void drawCells(const Figure &figure, const Rect &region, Canvas &canvas);
/// The figure's cell lines, if it has any. They go under the walls.
void drawCellLines(const Figure &figure, const Rect &region, Canvas &canvas);
/// The cell lines between two blocks, which go over them.
void drawBlockLines(const Figure &figure, const Rect &region, Canvas &canvas);
/// Walls or blocks, merged into long strokes.
void drawWalls(const Figure &figure, const Rect &region, Canvas &canvas);
void drawRoute(const Figure &figure, const Rect &region, Canvas &canvas);
/// For drawRoute() on a screen, where a route of one pixel would be lost among the walls.
inline Figure withBoldRoute(Figure figure, double pixelsPerCell)
{
    figure.leastLine = 1.4 / pixelsPerCell;
    return figure;
}
/// Markers are enlarged to the least radius if need be, so that they show on a huge maze.
void drawEnds(const Figure &figure, Canvas &canvas, double leastRadius = 0);

} // namespace mazewright
