#pragma once

#include <QString>

namespace mazewright {

/// Gives the application its style, its icon and the theme that the user prefers.
void applyAppStyle();

/// "light" or "dark"; anything else follows the desktop as it was at the start. A maze keeps its
/// own colours in either, since they are those of the print.
void applyTheme(const QString &theme);

} // namespace mazewright
