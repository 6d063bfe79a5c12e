#pragma once

#include "formats/format.h"
#include "print/model.h"

namespace mazewright {

// Files for cutters and 3D printers.

/// Notes what a machine would make badly. Throws Error if it cannot be made at all.
Model modelOf(const Puzzle &puzzle, const WriteOptions &options, Notes &notes);

/// An SVG of the closed outlines of the walls and the plate, each on its own layer.
QByteArray writeOutlines(const Puzzle &puzzle, const WriteOptions &options, Notes &notes);

} // namespace mazewright
