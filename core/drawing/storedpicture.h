#pragma once

#include "drawing/ink.h"

#include <QByteArray>
#include <QRectF>

class QPainter;

namespace mazewright {

// Pictures as files hold them: PNG, JPEG, or an SVG that refers to nothing outside itself.

/// The user's own picture: an SVG stays vectors, and a bitmap keeps its pixels but not its notes.
/// Throws Error, naming the file and the cause.
QByteArray loadStoredPicture(const QString &path);
QByteArray storedPictureOf(QImage image, bool isPhotograph = false);

/// The data may come from anybody's file, so an SVG that could refer to other files, or needs
/// fonts, does not count, nor does a bitmap past 100 megapixels.
bool isStoredPicture(const QByteArray &picture);
bool isBitmap(const QByteArray &picture);
/// In pixels, or an SVG's own units. Empty unless isStoredPicture().
QSizeF pictureSize(const QByteArray &picture);
/// Where it lies when it is as large as fits, centred.
QRectF pictureRect(const QRectF &box, const QByteArray &picture);

/// Paints nothing unless isStoredPicture(). An SVG described as "outlined" has a line-art form.
void paintPicture(QPainter &painter, const QRectF &box, const QByteArray &picture, Ink ink = {});
/// The picture alone on a transparent ground, as large as fits.
QImage pictureImage(const QByteArray &picture, QSize size);
/// An SVG document of the picture, whose view box is `size`.
QByteArray pictureAsSvg(const QByteArray &picture, QSizeF size, Ink ink);

} // namespace mazewright
