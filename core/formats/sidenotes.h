#pragma once

#include "formats/source.h"

// Words and arrows beside the rows of a maze that is drawn in characters:
//
//              #######
//     Start ->     # #   # is a wall
//              # #   #
//              ##### #

namespace mazewright {

/// With every row on its line, and a gap that a note calls an end marked so. Nothing unless such
/// notes, and nothing else, stand outside a border that is as wide at the top as at the bottom.
std::optional<Source> withoutSideNotes(const Source &source);

} // namespace mazewright
