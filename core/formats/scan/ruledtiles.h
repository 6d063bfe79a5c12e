#pragma once

#include "formats/judging/judge.h"

#include <QImage>

namespace mazewright {

/// Dark and light tiles with a line around each, as a grid search is often drawn. The lines would
/// otherwise pass for walls. The picture is RGB32.
void proposeRuledTiles(Judge &judge, const QImage &picture, const ReadOptions &options);

} // namespace mazewright
