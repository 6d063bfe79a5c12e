#pragma once

#include "formats/source.h"

namespace mazewright {

/// Whether it is JSON or code that has a maze as objects, and not as an array of tiles.
bool hasMazeObjects(const Source &source);

} // namespace mazewright
