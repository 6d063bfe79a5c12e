#pragma once

#include "formats/format.h"

#include <QImage>

namespace mazewright {

/// Finds the square maze in an RGB32 picture, and notes what it assumed. Throws AmbiguousInput if
/// no reading clearly wins.
Maze scanPicture(const QImage &picture, const ReadOptions &options, Notes &notes);

} // namespace mazewright
