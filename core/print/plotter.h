#pragma once

#include "drawing/figure.h"
#include "print/pentour.h"

// Strokes for a pen plotter or a cutter: each line exactly once, joined where lines meet, and in an
// order that keeps the pen's travel between them short. Each part of a shape is one stroke.

namespace mazewright {

/// Blocks, a drawing's lines and a photograph's walls give their outlines.
void plotWalls(const Figure &figure, const StrokeSink &sink);
/// The middle of each passage. One that goes under a crossing breaks off there.
void plotCentreLines(const Figure &figure, const StrokeSink &sink);

} // namespace mazewright
