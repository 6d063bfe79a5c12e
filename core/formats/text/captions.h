#pragma once

#include "formats/text/tilelines.h"

// Lines above or below a grid of tiles that look like its rows: sizes, rulers, rules and banners.

namespace mazewright {

/// The other number, if the line gives a size with this width, or 0. It may be as wide as a row: a
/// spreadsheet fills it with empty cells, and an exercise with its legend.
int heightStatedIn(QStringView line, qsizetype width);

/// Where the rows begin, if a title in a box and an empty line stand above them.
qsizetype lineUnderBanner(const TileLines &lines, qsizetype first);

/// A line of one sign that stands nowhere else only marks where the grid begins or ends. So does
/// one on either side, outside a border, unless the sign is usual for walls. Beside bars, dashes
/// are a wall.
bool isRule(const TileLines &lines, qsizetype index, qsizetype middle);

/// Whether a first or last line only looks like the row in the middle.
bool isCaption(const TileLines &lines, qsizetype index, qsizetype middle);

} // namespace mazewright
