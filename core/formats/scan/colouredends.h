#pragma once

#include "formats/format.h"
#include "formats/scan/cellcolours.h"

namespace mazewright {

/// Takes one green or blue cell as the start and a few red ones as goals, if there are both.
void markColouredEnds(Maze &maze, Notes &notes, const ColourInCell &colourAt);

} // namespace mazewright
