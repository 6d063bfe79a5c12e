#pragma once

#include "formats/scan/inkmap.h"

namespace mazewright {

/// Where the maze may be, largest first: all the ink, and then what is left without a drawn frame,
/// without a title or caption, and without arrows and labels beside the border.
std::vector<QRect> mazeBoxes(const InkMap &ink);

/// The lines of a box, counted inwards from one of its edges, that are nearly all ink.
int rimOf(const InkMap &ink, const QRect &box, Qt::Edge edge);

} // namespace mazewright
