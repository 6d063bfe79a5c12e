#pragma once

#include "formats/format.h"

// Thin walls drawn in characters, in any of the notations that have a reader.

namespace mazewright {

bool isWallDrawing(const Source &source);
/// Nothing if it is none. Throws Error, naming the place.
std::optional<Puzzle> readWallDrawing(const Source &source, const ReadOptions &options,
                                      Notes &notes);

} // namespace mazewright
