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
    /// The false branches that count as forks.
    const Mask *forks = nullptr;
};

} // namespace mazewright
