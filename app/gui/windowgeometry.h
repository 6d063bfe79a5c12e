#pragma once

class QWidget;

namespace mazewright {

/// As it was at the last saveGeometryOf(), as far as today's screen has room for that.
void restoreGeometryOf(QWidget &window);
void saveGeometryOf(const QWidget &window);

} // namespace mazewright
