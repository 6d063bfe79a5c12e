#pragma once

#include "mirror.h"
#include "problems.h"
#include "sketch.h"
#include "trail.h"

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
};

} // namespace mazewright
