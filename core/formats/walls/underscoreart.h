#pragma once

#include "formats/format.h"

// Thin walls in one line of text for each row of cells:
//  _______
// |  _|   |
// |_____|_|

namespace mazewright {

bool isUnderscoreArt(const Source &source);
/// Only for a source that is. Throws Error, naming the place.
Puzzle readUnderscoreArt(const Source &source, Notes &notes);

} // namespace mazewright
