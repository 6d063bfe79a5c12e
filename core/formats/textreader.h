#pragma once

#include "formats/format.h"

// A maze that is drawn in characters, as thin walls or as tiles, whatever stands around it.

namespace mazewright {

Puzzle readText(const Source &source, const ReadOptions &options, Notes &notes);

/// Of the rows that withoutSurrounds() gave.
Puzzle readUnwrappedRows(const Source &rows, const ReadOptions &options, Notes &notes);

} // namespace mazewright
