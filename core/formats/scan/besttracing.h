#pragma once

#include "formats/format.h"
#include "formats/scan/tracing.h"

namespace mazewright {

/// The maze that this ink gives in the part of the picture where it fits best, however badly.
/// Nothing if the ink keeps to no grid.
std::optional<Tracing> bestTracing(const InkMap &ink, const QImage &picture,
                                   const ReadOptions &options);

/// Takes the picture's coloured marks as the ends.
void markEnds(Tracing &tracing, const QImage &picture, Notes &notes);

} // namespace mazewright
