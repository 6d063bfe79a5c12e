#pragma once

#include "base/text.h"

#include <QByteArray>
#include <QRectF>

class QPainter;

// The small pictures that can mark the start and the goal: SVG or PNG data.

namespace mazewright {

struct PicturePair
{
    std::string_view id;
    Text name;
    QByteArray start;
    QByteArray goal;
};

const std::vector<PicturePair> &picturePairs();

/// The user's own picture as a small PNG, fit to be stored in a maze's file.
/// Throws Error, naming the file and the cause.
QByteArray loadEndPicture(const QString &path);

/// A PNG of modest size, or an SVG of plain shapes. The data may come from anybody's file, so an
/// SVG that could refer to other files, or needs fonts, does not count.
bool isEndPicture(const QByteArray &picture);

/// As large as fits, centred. Paints nothing unless isEndPicture().
void paintPicture(QPainter &painter, const QRectF &box, const QByteArray &picture);

/// The picture centred on a transparent square, fine enough for print.
QByteArray toSquarePng(const QByteArray &picture);

} // namespace mazewright
