#pragma once

#include "grid/point.h"

#include <QSizeF>
#include <QString>

namespace mazewright {

// Upright, in millimetres.
inline constexpr QSizeF A4Page(210, 297);
inline constexpr QSizeF LetterPage(215.9, 279.4);

inline constexpr double MillimetresPerInch = 25.4;
inline constexpr double MillimetresPerPoint = MillimetresPerInch / 72;
inline constexpr double ShortestPageSide = 20;
/// The limit of PDF.
inline constexpr double LongestPageSide = 5080;

/// Reads "a4", "letter", "8.5x11in", "148x210mm" and the like, as millimetres. Throws Error.
QSizeF parsePageSize(const QString &text);

/// A4, or Letter where the user's system measures as the United States do.
QSizeF usualPaper();

inline bool suitsLandscape(const Rect &bounds)
{
    return bounds.width() > 1.15 * bounds.height();
}

} // namespace mazewright
