#pragma once

#include "design/problems.h"
#include "design/sketch.h"
#include "design/trail.h"
#include "generators/texture.h"
#include "maze/mirror.h"

namespace mazewright {

/// What the editor shows on top of a maze and never prints. It only refers to its parts, any of
/// which may be null.
struct Markup
{
    const Sketch *sketch = nullptr;
    const Mask *selection = nullptr;
    const Problems *problems = nullptr;
    const Trail *trail = nullptr;
    Mirror mirror;
    const std::vector<FlowStroke> *flowStrokes = nullptr;
    /// For each cell of a fork, that fork's number along the solution, from 1. Otherwise 0.
    const std::vector<std::uint16_t> *forks = nullptr;
    /// From the cell that the user points at, back along its parents.
    const std::vector<CellId> *wayBack = nullptr;
};

} // namespace mazewright
