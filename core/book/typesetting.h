#pragma once

#include "canvas.h"

namespace mazewright {

/// One line of type, placed by its baseline.
struct TextLine
{
    Point anchor;
    QString text;
    Type type;
};

/// Sets a text inside a box, wrapped and then shrunk until all of it fits, and centred from top to
/// bottom. The type's size is the largest to use. Needs a QGuiApplication.
std::vector<TextLine> typeset(const QString &text, const Rect &box, Type type);

double textWidth(const QString &text, const Type &type);

/// The characters of the text that no installed font has.
QString missingGlyphs(const QString &text, const Type &type);

} // namespace mazewright
