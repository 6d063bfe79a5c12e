#pragma once

#include "formats/source.h"

// Characters are twice as tall as they are wide, so programs draw square tiles in two more ways:
//
//     █▀▀▀█    two rows on each line, in half blocks
//     ⬛  ⬛    a wide sign for a wall, and two spaces for a floor

namespace mazewright {

/// With a character for each tile. Nothing if it is drawn in neither way.
std::optional<Source> withEvenGlyphs(const Source &source);

} // namespace mazewright
