#pragma once

#include <QByteArray>

namespace mazewright {

/// The SVG without text and bitmaps, and in the terms of SVG Tiny, which is all that Qt draws.
/// Throws Error.
QByteArray shapesThatQtDraws(const QByteArray &svg);

} // namespace mazewright
