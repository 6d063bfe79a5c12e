#pragma once

#include <QByteArray>
#include <QRectF>

class QPainter;

// The small pictures that can mark the start and the goal: SVG or PNG data.

namespace mazewright {

/// As large as fits, centred. Paints nothing if the data is not a picture.
void paintPicture(QPainter &painter, const QRectF &box, const QByteArray &picture);

/// The picture centred on a transparent square, fine enough for print.
QByteArray toSquarePng(const QByteArray &picture);

} // namespace mazewright
