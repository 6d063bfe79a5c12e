#pragma once

#include "formats/judging/judge.h"

#include <QImage>

// Readings of an upright RGB32 picture, pixel by pixel.

namespace mazewright {

/// Once it is settled, another reading may yet give a perfect maze, but in a huge picture that is
/// not worth the wait.
bool isDone(const Judge &judge, const QImage &picture);

/// With what is dark as walls, then what is light, and then each of its main colours.
void proposeDrawingReadings(Judge &judge, const QImage &picture, const ReadOptions &options);

} // namespace mazewright
