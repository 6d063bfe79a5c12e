#pragma once

#include "base/text.h"
#include "run/deed.h"

#include <vector>

namespace mazewright {

struct CodeLine
{
    int indent = 0;
    Text text;
    /// The line is the current one after a step with this deed.
    Deed deed = Deed::None;
};

/// What the editor and --help say about an algorithm: a sentence or two each.
struct Explanation
{
    Text idea;
    Text bias;
    Text cost;
    Text guarantees;
    /// How a solver chooses among equals.
    Text ties;
    std::vector<CodeLine> pseudocode;
};

} // namespace mazewright
