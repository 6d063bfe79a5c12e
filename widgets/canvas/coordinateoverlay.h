#pragma once

#include "maze/maze.h"

#include <QRectF>

class QFont;
class QGraphicsView;
class QPainter;

// Coordinates on a screen. Their type keeps its size, so fewer are shown as the view zooms out.

namespace mazewright {

/// The width of the left ruler and the height of the top one, in logical pixels; 0 without rulers.
QSize rulerThickness(const Grid &grid, const QFont &viewFont);

/// Labels in the cells, or rulers beside the paper that stop at the view's edge as it scrolls away.
/// The rectangles are in the scene's coordinates.
void paintCoordinates(QPainter &painter, const Maze &maze, const QRectF &paper,
                      const QGraphicsView &view, const QRectF &exposed);

} // namespace mazewright
