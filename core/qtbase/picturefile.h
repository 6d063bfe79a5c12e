#pragma once

#include <QImage>

namespace mazewright {

/// Reads PNG, JPEG, GIF, BMP or SVG, told by content, with its transparency.
/// Throws Error, naming the file and the cause, also past the limit of 100 megapixels.
QImage loadPicture(const QString &path);

/// Whether the file may hold text to set in type, as an SVG can. That needs a QGuiApplication.
bool pictureNeedsFonts(const QString &path);

} // namespace mazewright
