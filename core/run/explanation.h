#pragma once

#include "base/text.h"

namespace mazewright {

/// What the editor and --help say about an algorithm: a sentence or two each.
struct Explanation
{
    Text idea;
    Text bias;
    Text cost;
    Text guarantees;
};

} // namespace mazewright
