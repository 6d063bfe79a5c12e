#pragma once

#include <QFont>
#include <QStringList>

namespace mazewright {

// Pictures that are characters of a font. All of this needs a QGuiApplication.

/// Whether the text has pictures, and no letters or digits.
bool isSymbols(const QString &text);

/// The font at its normal weight, since bold would blot a drawing. If it lacks the symbols, the
/// font of lineArt() takes its place: any other stand-in might have coloured bitmaps and no lines.
QFont fontForSymbols(const QString &text, QFont font);

/// Symbola.
QFont lineArtFont();
/// Its drawings of animals, plants, food, holidays and vehicles. Empty unless it is installed.
QStringList lineArt();
/// What Unicode calls the first character, in English.
QString symbolName(const QString &symbol);

} // namespace mazewright
