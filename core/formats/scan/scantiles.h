#pragma once

#include "formats/judging/judge.h"

#include <QImage>

namespace mazewright {

/// Proposes mazes of blocks by the colours of an RGB32 picture's tiles, whatever their texture.
/// Within corners, it may be a photograph.
void proposeColouredTiles(Judge &judge, const QImage &picture, const ReadOptions &options);

} // namespace mazewright
