#pragma once

#include "formats/format.h"

#include <QRgb>

#include <functional>

namespace mazewright {

/// The colour in a cell, at a share of the way across and down it.
using ColourInCell = std::function<QRgb(Position cell, Point share)>;

/// Takes one green or blue cell as the start and a few red ones as goals, if there are both.
void markColouredEnds(Maze &maze, Notes &notes, const ColourInCell &colourAt);

} // namespace mazewright
