#pragma once

#include "print/model.h"

#include <array>

namespace mazewright {

/// In millimetres, with y and z pointing up.
using Vertex = std::array<float, 3>;
/// Anticlockwise, seen from outside.
using Facet = std::array<Vertex, 3>;

/// The model as a watertight surface: every edge belongs to exactly two facets. Throws Error.
std::vector<Facet> solidOf(const Model &model, const ModelOptions &options);

} // namespace mazewright
