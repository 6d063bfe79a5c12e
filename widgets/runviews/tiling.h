#pragma once

#include "grid/point.h"

#include <QSize>

namespace mazewright {

/// How many columns show so many mazes of these bounds largest, if each view also needs this much
/// height for its title and caption.
int bestColumnCount(QSize area, int count, const Rect &maze, int titleAndCaption);

} // namespace mazewright
