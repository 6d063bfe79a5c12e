#pragma once

#include "formats/format.h"

#include <QImage>

namespace mazewright {

/// Finds the square maze in an RGB32 picture, and notes what it assumed. It tries each place where
/// the maze may be, as thin walls and as tiles, and keeps what differs least from the picture.
/// Throws AmbiguousInput if nothing comes close.
Maze scanPicture(const QImage &picture, const ReadOptions &options, Notes &notes);

} // namespace mazewright
