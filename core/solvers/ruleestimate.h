#pragma once

#include "maze/moves.h"
#include "solvers/estimate.h"

namespace mazewright {

/// The distance still to go under the rules, as if there were no walls or doors: to each checkpoint
/// that is left and then to a goal, by way of any stairs and portals that shorten it. With an
/// admissible metric it never overestimates, and changes by no more than a move's length.
class RuleEstimate
{
public:
    /// There must be a goal. The maze must outlive it.
    RuleEstimate(const Maze &maze, const std::vector<CellId> &goals, Metric metric);

    double from(Standing standing) const;

private:
    struct Target
    {
        Estimate estimate;
        /// A bit for each floor on which it lies.
        unsigned floors = 0;
        /// What is left to go from there.
        double beyond = 0;
    };

    Target targetOf(const std::vector<CellId> &cells, double beyond) const;
    /// The stop itself, and the mouth of every link with the least that is left to go through it.
    std::vector<Target> waysTo(Target stop) const;
    double nearest(const std::vector<Target> &targets, CellId cell) const;

    const Maze &m_maze;
    Metric m_metric;
    /// By the number of checkpoints passed.
    std::vector<std::vector<Target>> m_ways;
};

} // namespace mazewright
