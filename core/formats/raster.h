#pragma once

#include "drawing/canvas.h"

#include <QImage>

#include <functional>

namespace mazewright {

inline constexpr double MostPixels = 100e6;
/// QPainter's coordinates reach no further.
inline constexpr double LongestSide = 32767;
/// A page at 300 dpi is within this.
inline constexpr int MostPixelsInOneBand = 10'000'000;

/// A white or transparent picture of a sheet, drawn on in millimetres. Throws Error past the limits
/// above.
QImage rasterise(QSizeF millimetres, double pixelsPerMillimetre,
                 const std::function<void(Canvas &)> &draw, bool isTransparent = false);

/// The size of that picture. Throws Error past the limits.
QSize pixelSizeOf(QSizeF millimetres, double pixelsPerMillimetre);
/// That picture from the top down. A large one comes in many bands, and `draw` is called for each.
void rasteriseInBands(QSizeF millimetres, double pixelsPerMillimetre,
                      const std::function<void(Canvas &)> &draw, bool isTransparent,
                      const std::function<void(const QImage &band, int top)> &take);

QByteArray toPng(QImage image, int dpi);

} // namespace mazewright
