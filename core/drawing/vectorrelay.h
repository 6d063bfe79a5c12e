#pragma once

#include "drawing/ink.h"

#include <QRectF>

class QPainter;
class QSvgRenderer;

namespace mazewright {

/// Paints an SVG into the box as nothing but paths and bitmaps, in this ink. Its texts become
/// outlines. The target may be null. Returns whether any of it was transparent.
bool relaySvg(QSvgRenderer &svg, QPainter *target, const QRectF &box, Ink ink);

/// The SVG's paths and bitmaps, written anew, for a box of this size at the origin.
QByteArray rewrittenSvg(QSvgRenderer &svg, QSizeF size, Ink ink);

} // namespace mazewright
