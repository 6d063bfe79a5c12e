#pragma once

#include <QImage>

namespace mazewright {

/// Whether the bytes start as a PNG, JPEG, WebP, GIF, BMP, PGM or SVG does.
bool isPicture(const QByteArray &bytes);

/// Upright, on white, and in RGB32. Throws Error if it is damaged, cut short or past the limit.
QImage decodePicture(const QByteArray &bytes);

} // namespace mazewright
