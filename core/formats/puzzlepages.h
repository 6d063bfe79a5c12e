#pragma once

#include "formats/format.h"
#include "formats/printout.h"

namespace mazewright {

/// The maze on one page or as a poster, and then its solution in the same way if that is asked for.
/// Throws Error.
Printout printoutOf(const Puzzle &puzzle, WriteOptions options, Notes &notes);

} // namespace mazewright
