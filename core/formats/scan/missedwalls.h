#pragma once

#include "formats/scan/tracing.h"

#include <optional>

namespace mazewright {

/// On a coloured floor a thin line takes on that colour, and is then no ink; a dotted one is too
/// little. This looks at each passage of the tracing again, and shuts those that such a line runs
/// across. Nothing if there are none, or if that cuts the maze to pieces, as the lines of graph
/// paper do. The picture is RGB32.
std::optional<Maze> withMissedWalls(const Tracing &tracing, const QImage &picture);

} // namespace mazewright
