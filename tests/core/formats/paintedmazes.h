#pragma once

#include "formats/raster.h"
#include "formats/walls/cellwalls.h"
#include "formatsamples.h"

#include <QPainter>

// Pictures of mazes as other programs paint them.

namespace mazewright {

inline QImage paintedTiles(const Maze &blocks, int pitch, const QBrush &wall, const QColor &floor)
{
    const Grid &grid = blocks.grid();
    QImage picture(pitch * grid.columns(), pitch * grid.rows(), QImage::Format_RGB32);
    picture.fill(floor);
    QPainter painter(&picture);
    for (CellId tile = 0; tile < grid.cellCount(); ++tile) {
        const auto [x, y] = grid.position(tile);
        if (blocks.isSolid(tile))
            painter.fillRect(pitch * x, pitch * y, pitch, pitch, wall);
    }
    return picture;
}

inline void paintCells(QImage &picture, const Grid &grid, const std::vector<CellId> &cells,
                       const QColor &colour)
{
    const int pitch = picture.width() / grid.columns();
    for (const CellId cell : cells) {
        const auto [x, y] = grid.position(cell);
        QPainter(&picture).fillRect(pitch * x, pitch * y, pitch, pitch, colour);
    }
}

/// Over whatever the picture shows, from `margin` pixels in.
inline void paintWalls(QImage &picture, const Maze &maze, int pitch, int width, int margin)
{
    QPainter painter(&picture);
    for (CellId cell = 0; cell < maze.grid().cellCount(); ++cell) {
        const auto [x, y] = maze.grid().position(cell);
        for (const Side side : wallsOf(maze, {x, y})) {
            const QPoint post(x + int(side == East), y + int(side == South));
            const QSize size(pitch + width, width);
            painter.fillRect(QRect(pitch * post + QPoint(margin, margin),
                                   side % 2 == 0 ? size : size.transposed()),
                             Qt::black);
        }
    }
}

inline QImage paintedWalls(const Maze &maze, int pitch, int width, int margin)
{
    const int border = width + 2 * margin;
    QImage picture(pitch * maze.grid().columns() + border, pitch * maze.grid().rows() + border,
                   QImage::Format_RGB32);
    picture.fill(Qt::white);
    paintWalls(picture, maze, pitch, width, margin);
    return picture;
}

inline Maze mazeIn(const QImage &picture)
{
    return mazeFrom(toPng(picture, 96));
}

} // namespace mazewright
