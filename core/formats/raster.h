#pragma once

#include "drawing/canvas.h"

#include <QImage>

#include <functional>

namespace mazewright {

inline constexpr double MostPixels = 100e6;
/// QPainter's coordinates reach no further.
inline constexpr double LongestSide = 32767;

/// A white or transparent picture of a sheet, drawn on in millimetres. Throws Error past the limits
/// above.
QImage rasterise(QSizeF millimetres, double pixelsPerMillimetre,
                 const std::function<void(Canvas &)> &draw, bool isTransparent = false);

QByteArray toPng(QImage image, int dpi);

} // namespace mazewright
