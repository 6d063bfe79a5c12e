#pragma once

#include "base/text.h"

#include <QImage>

namespace mazewright {

inline constexpr qint64 MostPicturePixels = 100'000'000;

/// Qt's own limit on decoding is lower than ours.
void allowLargePictures();

/// For QLoggingCategory. What Qt remarks on in pictures and fonts that it can use is of no use to
/// anybody.
inline constexpr const char *QuietPictureLogs =
    "qt.gui.imageio*=false\nqt.gui.icc=false\nqt.svg*=false\nqt.text.font.db=false";

/// Reads PNG, JPEG, GIF, BMP or SVG, told by content, with its transparency.
/// Throws Error, naming the file and the cause, also past the limit of 100 megapixels.
QImage loadPicture(const QString &path);

/// In RGB32, as if it lay on white paper.
QImage onWhite(QImage image);

/// A warning that names what the SVG in this file uses and Qt leaves out. Empty for a picture that
/// is drawn whole.
Text whatIsNotDrawn(const QString &path);

/// Whether the file may hold text to set in type, as an SVG can. That needs a QGuiApplication.
bool pictureNeedsFonts(const QString &path);

} // namespace mazewright
