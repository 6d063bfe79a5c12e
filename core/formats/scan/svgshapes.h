#pragma once

#include <QImage>

namespace mazewright {

bool isSvg(const QByteArray &bytes);

/// Without text and bitmaps, which are no walls. Throws Error.
QImage renderSvgShapes(const QByteArray &bytes);

} // namespace mazewright
