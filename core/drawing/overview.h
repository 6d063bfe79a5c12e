#pragma once

#include "drawing/figure.h"

#include <QImage>

namespace mazewright {

/// Below this many pixels per cell, strokes run together and renderOverview() takes over.
inline constexpr double SmallestStrokedCell = 5;

/// A picture of cells that are a few pixels wide or less, computed pixel by pixel. It shows the
/// maze's texture, its marks, its route and its cell lines, but not its ends or coordinates.
/// `pixels` is the part to render of the whole maze at this scale, whose origin is the grid's.
QImage renderOverview(const Figure &figure, const QRect &pixels, double pixelsPerCell);

/// The largest scale up to this one at which every square cell is the same whole number of pixels
/// wide. At any other, walls would be uneven or form a moire pattern.
double crispScale(const Grid &grid, double pixelsPerCell);

} // namespace mazewright
