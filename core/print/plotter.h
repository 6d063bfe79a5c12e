#pragma once

#include "drawing/figure.h"
#include "drawing/shape.h"

// Strokes for a pen plotter or a cutter: each line exactly once, joined where lines meet, and in an
// order that keeps the pen's travel between them short. Each part of a shape is one stroke.

namespace mazewright {

/// Blocks, a drawing's lines and a photograph's walls give their outlines.
Shape plotWalls(const Figure &figure);
/// The middle of each passage. One that goes under a crossing breaks off there.
Shape plotCentreLines(const Figure &figure);

} // namespace mazewright
