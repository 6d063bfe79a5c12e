#include "solvers/ruleestimate.h"

namespace mazewright {

namespace {

/// From a floor that no link leads on from. It is finite, so that it can be weighted by 0.
constexpr double NoWayLeft = 1e9;

} // namespace

RuleEstimate::RuleEstimate(const Maze &maze, const std::vector<CellId> &goals, Metric metric)
    : m_maze(maze)
    , m_metric(metric)
    , m_ways(maze.rules().checkpoints.size() + 1)
{
    m_ways.back() = waysTo(targetOf(goals, 0));
    for (std::size_t passed = m_ways.size() - 1; passed-- > 0;) {
        const CellId stop = maze.rules().checkpoints[passed];
        m_ways[passed] = waysTo(targetOf({stop}, nearest(m_ways[passed + 1], stop)));
    }
}

double RuleEstimate::from(Standing standing) const
{
    return nearest(m_ways[standing.checkpoints], standing.cell);
}

RuleEstimate::Target RuleEstimate::targetOf(const std::vector<CellId> &cells, double beyond) const
{
    Target target{{m_maze.grid(), cells, m_metric}, 0, beyond};
    for (const CellId cell : cells)
        target.floors |= 1U << m_maze.grid().floorOf(cell);
    return target;
}

// Bellman and Ford's relaxation, over the few mouths of the links.
std::vector<RuleEstimate::Target> RuleEstimate::waysTo(Target stop) const
{
    std::vector<Target> targets{std::move(stop)};
    std::vector<CellId> exits;
    for (const Link &link : m_maze.rules().links) {
        targets.insert(targets.end(),
                       {targetOf({link.one}, NoWayLeft), targetOf({link.other}, NoWayLeft)});
        exits.insert(exits.end(), {link.other, link.one});
    }
    for (bool hasShrunk = true; std::exchange(hasShrunk, false);) {
        for (std::size_t mouth = 0; mouth < exits.size(); ++mouth) {
            if (const double left = 1 + nearest(targets, exits[mouth]);
                left < targets[mouth + 1].beyond) {
                targets[mouth + 1].beyond = left;
                hasShrunk = true;
            }
        }
    }
    return targets;
}

double RuleEstimate::nearest(const std::vector<Target> &targets, CellId cell) const
{
    const Grid &grid = m_maze.grid();
    const Point location =
        grid.withAdjacency([cell](const auto &adjacency) { return adjacency.location(cell); });
    double least = NoWayLeft;
    for (const Target &target : targets) {
        if ((target.floors >> grid.floorOf(cell) & 1U) != 0)
            least = std::min(least, target.estimate.from(location) + target.beyond);
    }
    return least;
}

} // namespace mazewright
