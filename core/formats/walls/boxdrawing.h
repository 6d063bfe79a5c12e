#pragma once

#include "formats/format.h"

namespace mazewright {

// Thin walls in box-drawing characters, with a line of text for the cells or, compactly, without:
//
//     ┌───┬───┐     ┌─┬───┐
//     │   │   │     │ ╵ ╷ │
//     └───┴───┘     └───┴─┘

bool isBoxDrawing(const Source &source);
/// Only for a source that is. Throws Error, naming the place.
Puzzle readBoxDrawing(const Source &source, const ReadOptions &options, Notes &notes);

} // namespace mazewright
