#pragma once

#include "grid/point.h"

#include <QRectF>

namespace mazewright {

inline QPointF toQPoint(Point point)
{
    return {point.x, point.y};
}

inline Point toPoint(QPointF point)
{
    return {point.x(), point.y()};
}

inline QRectF toQRect(const Rect &rect)
{
    return {toQPoint(rect.topLeft()), toQPoint(rect.bottomRight())};
}

inline Rect toRect(const QRectF &rect)
{
    return {rect.left(), rect.top(), rect.right(), rect.bottom()};
}

} // namespace mazewright
