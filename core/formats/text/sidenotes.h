#pragma once

#include "formats/source.h"

// Words, arrows and letters around a maze that is drawn in characters:
//
//              #######
//     Start ->     # #   # is a wall
//              # #   #
//              ##### #
//                   v

namespace mazewright {

/// With every row on its line, and S or G in a door that a note calls an end. Nothing unless there
/// is a border with such notes, and no more tiles, outside it.
std::optional<Source> withoutSideNotes(const Source &source);

} // namespace mazewright
