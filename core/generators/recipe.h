#pragma once

#include "base/options.h"
#include "generators/texture.h"
#include "reshape/ends.h"
#include "rules/ruleplan.h"

namespace mazewright {

/// With a grid, everything that fixes a generated maze.
struct Recipe
{
    std::string generator = "backtracker";
    OptionTexts options;
    std::uint64_t seed = 0;
    /// The percentage of dead ends to open up afterwards.
    int braid = 0;
    /// The percentage of cells that are tried as crossings.
    int weave = 0;
    EndsPlacement ends = EndsPlacement::Standard;
    Texture texture;
    /// The generators know nothing of these. A MazeRequest adds them.
    RulePlan rules;

    bool operator==(const Recipe &) const = default;
};

} // namespace mazewright
