#pragma once

#include "generators/carver.h"

namespace mazewright {

// Generators that also serve as a stage of another one. Chain them with inSequence().

/// The backtracker, over the cells that are still unmarked.
Steps carveDepthFirst(const GeneratorContext &context);

/// Kruskal's algorithm, from whatever passages are open when it starts: opens random walls between
/// regions until each piece of the grid is one region. Adds no loop.
Steps joinRegions(const GeneratorContext &context);

/// How a growing tree chooses the cell to grow from.
struct GrowthPolicy
{
    /// How often it takes the newest cell.
    int newestPercent = 0;
    /// The rest of the time it takes the oldest, and not a random one.
    bool otherwiseOldest = false;
};

/// Grows this many trees at once, which never join, and then one in each piece that they missed.
Steps growTrees(const GeneratorContext &context, GrowthPolicy policy, int trees);

} // namespace mazewright
