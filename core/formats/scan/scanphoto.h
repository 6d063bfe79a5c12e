#pragma once

#include "formats/judging/judge.h"

#include <QImage>

namespace mazewright {

/// Proposes the mazes of thin walls that an RGB32 picture may show, even if it is tilted, in
/// perspective, unevenly lit or drawn by eye.
void proposePhotoReadings(Judge &judge, const QImage &picture, const ReadOptions &options);

/// The same for walls that are dashed, or drawn in characters.
void proposeBrokenLines(Judge &judge, const QImage &picture, const ReadOptions &options);

} // namespace mazewright
