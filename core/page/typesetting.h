#pragma once

#include "drawing/canvas.h"

#include <QSizeF>

namespace mazewright {

/// One line of type, placed by its baseline.
struct TextLine
{
    Point anchor;
    QString text;
    TextStyle style;
};

/// Sets a text inside a box, wrapped and then shrunk until all of it fits, and centred from top to
/// bottom. The type's size is the largest to use. Needs a QGuiApplication.
std::vector<TextLine> typeset(const QString &text, const Rect &box, TextStyle style);

double textWidth(const QString &text, const TextStyle &style);
/// At full size, wrapped to this width. It is wider if one word is.
QSizeF sizeOfText(const QString &text, double width, const TextStyle &style);

/// The characters of the text that no installed font has.
QString missingGlyphs(const QString &text, const TextStyle &style);

} // namespace mazewright
