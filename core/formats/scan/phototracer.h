#pragma once

#include "formats/judging/judge.h"
#include "formats/scan/photoink.h"
#include "formats/scan/straightened.h"

namespace mazewright {

/// A reading for each grid of lines that the view may show. Its ink was taken from `picture`.
std::vector<Proposal> tracePhoto(const Straightened &view, const QImage &picture, LineTone tone,
                                 const ReadOptions &options);

} // namespace mazewright
