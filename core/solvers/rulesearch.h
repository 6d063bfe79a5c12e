#pragma once

#include "solvers/estimate.h"
#include "solvers/searcher.h"

#include <optional>

namespace mazewright {

/// How a search under the rules orders its frontier: by a weighted sum, the least first. Ties go to
/// the smaller estimate, and then to the standing that was found first.
struct SearchOrder
{
    double moves = 0;
    double cost = 0;
    double estimate = 0;
    /// Missing if the search has no estimate.
    std::optional<Metric> metric;
};

/// A search over cells, keys and checkpoints. One step per standing expanded, so a cell is visited
/// again with each new thing that is held.
Steps searchUnderRules(const SolverContext &context, SearchOrder order);

} // namespace mazewright
