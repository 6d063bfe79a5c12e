#pragma once

#include "drawing/shape.h"

#include <functional>

namespace mazewright {

/// Joins edges that meet at corners into long strokes, with each edge in exactly one.
///
/// Where a corner's edges all lie to one side, the outer two are joined, so that the stroke's own
/// join fills the outside of the bend. The rest are joined as straight as they can be.
/// `add` is given the edges of one stroke at a time, each turned to start where the last ended.
void chainEdges(const std::vector<Edge> &edges,
                const std::function<void(std::span<const Edge>)> &add);

} // namespace mazewright
