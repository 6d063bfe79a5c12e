#pragma once

#include "formats/format.h"

// A maze that is drawn in characters, as thin walls or as tiles, whatever stands around it.

namespace mazewright {

/// The rows alone, if they are wrapped in strings, a comment, tags, a frame or the like.
std::optional<Source> unwrappedRows(const Source &source);

Puzzle readText(const Source &source, const ReadOptions &options, Notes &notes);

} // namespace mazewright
