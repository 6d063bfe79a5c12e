#pragma once

#include "base/progress.h"
#include "base/random.h"
#include "grid/grid.h"

namespace mazewright {

/// Grows a random tree to every wanted cell that it can get to, crossing few of the others.
struct TreeSearch
{
    const Grid &grid;
    const Mask &wanted;
    /// Whether the tree may take this move now, when it holds these cells.
    std::function<bool(Wall move, const Mask &taken)> allows;
    /// Of two cells that are as far from the wanted ones, that of lower rank is taken first. 0
    /// to 3.
    std::function<int(CellId)> rankOf = [](CellId) { return 0; };

    /// The tree's moves, each out of a root or a cell that an earlier one led to.
    std::vector<Wall> from(const std::vector<CellId> &roots, Random &random,
                           const Progress &progress = {}) const;
};

} // namespace mazewright
