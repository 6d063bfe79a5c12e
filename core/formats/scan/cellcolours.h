#pragma once

#include "formats/scan/strokes.h"
#include "grid/grid.h"

#include <QImage>
#include <QtMath>

#include <functional>

namespace mazewright {

/// The colour in a cell, at a share of the way across and down it. Transparent outside the picture.
using ColourInCell = std::function<QRgb(Position cell, Point share)>;

/// Between the lines of an upright picture, which must outlive the function.
inline ColourInCell coloursOf(const QImage &picture, const Spacing &across, const Spacing &down)
{
    return [&picture, across, down](Position cell, Point share) {
        const auto pixelAt = [](const Spacing &spacing, int index, double part) {
            return qFloor(spacing.lineAt(index) + spacing.wall
                          + part * (spacing.pitch() - spacing.wall));
        };
        const QPoint pixel(pixelAt(across, cell.x, share.x), pixelAt(down, cell.y, share.y));
        return picture.valid(pixel) ? picture.pixel(pixel) : QRgb();
    };
}

} // namespace mazewright
