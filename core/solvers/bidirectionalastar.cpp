// Two A* searches, from the start and from the goals, that take turns. Each ranks a cell by
// g + (h ahead - h behind) / 2, so that a cell's two ranks add up to the cost of the path through
// it. The first contact need not be the cheapest: they go on until the two best ranks add up to no
// less than the best path seen. One step per cell expanded.

#include "solvers/estimate.h"
#include "solvers/frontier.h"
#include "solvers/solver.h"

namespace mazewright {
namespace {

template <class Adjacency>
struct BalancedRanking
{
    const Searcher<Adjacency> &search;
    const Estimate &ahead;
    const Estimate &behind;

    Rank operator()(CellId cell, double distance) const
    {
        const Point location = search.location(cell);
        const double toCome = ahead.from(location);
        return {distance + (toCome - behind.from(location)) / 2, toCome};
    }
};

/// The cheapest path seen so far, by a cell on it that both searches have reached.
struct Meeting
{
    CellId cell = NoCell;
    double cost = std::numeric_limits<double>::infinity();

    void consider(CellId candidate, double candidateCost)
    {
        if (candidateCost < cost)
            *this = {candidate, candidateCost};
    }
};

template <class Adjacency>
Steps searchFromBothEnds(Searcher<Adjacency> search, Metric metric)
{
    using Ranking = BalancedRanking<Adjacency>;

    const Estimate toGoal(search.maze().grid(), search.context().goals, metric);
    const Estimate toStart(search.maze().grid(), std::vector(1, search.start()), metric);
    Frontier<Ranking> forward(search.context(), {search, toGoal, toStart});
    Frontier<Ranking> backward(search.context(), {search, toStart, toGoal}, Mark::FrontierFromGoal,
                               Mark::VisitedFromGoal);
    forward.offer(search.start(), 0);
    for (const CellId goal : search.context().goals)
        backward.offer(goal, 0);
    search.setFrontierSize(forward.size() + backward.size());

    Meeting best;
    best.consider(search.start(), backward.distance(search.start()));
    const auto canImprove = [&] {
        return !forward.isEmpty() && !backward.isEmpty()
               && forward.leastPriority() + backward.leastPriority() < best.cost;
    };
    for (bool isForward = true; canImprove(); isForward = !isForward) {
        Frontier<Ranking> &frontier = isForward ? forward : backward;
        const CellId cell = frontier.take();
        for (const Side side : search.exits(cell)) {
            const CellId next = search.neighbour(cell, side);
            const Side back = search.backSide(cell, side);
            // The search from the goal retraces moves, so it pays for the cell that it leaves.
            const double cost =
                isForward ? search.moveCost(cell, side) : search.moveCost(next, back);
            if (frontier.offer(next, frontier.distance(cell) + cost, SideSet::of(back), cell))
                best.consider(next, forward.distance(next) + backward.distance(next));
        }
        co_await search.step(forward.size() + backward.size());
    }
    if (best.cell != NoCell) {
        co_await search.tracePathTo(best.cell, forward.wayBack());
        co_await search.extendPathFrom(best.cell, backward.wayBack());
    }
}

} // namespace

Solver bidirectionalAStarSolver()
{
    return {
        .id = "bidirectional-astar",
        .name = Text::tr("A* from both ends"),
        .explanation =
            {
                .idea = Text::tr("Runs A* from the start and from the goal by turns, and goes on "
                                 "after they meet until no cheaper path is possible."),
                .bias = Text::tr("Each search leans towards the other end."),
                .cost = Text::tr("Sometimes fewer cells than A*, sometimes more. It stops early if "
                                 "either end is shut in."),
                .guarantees = Text::tr(
                    "Finds a cheapest path, unless the heuristic overestimates on this grid."),
                .ties = Text::tr("ties go to the newest"),
                .pseudocode =
                    {
                        {0, Text::tr("give the start and the goals a heap each")},
                        {0, Text::tr("by turns, while a cheaper path is possible:")},
                        {1, Text::tr("take the least f = g + (h ahead - h behind) / 2"),
                         Deed::Take},
                        {1, Text::tr("for each neighbour reached more cheaply:")},
                        {2, Text::tr("set its g and parent, put it on the heap")},
                        {2, Text::tr("if both have reached it, note that path")},
                    },
            },
        .shortest = true,
        .cheapest = true,
        .complete = true,
        .holder = Solver::Holder::Heap,
        .options = {heuristicOption()},
        .counters = {Counter::Frontier},
        .marks = {Mark::Frontier, Mark::Visited, Mark::FrontierFromGoal, Mark::VisitedFromGoal},
        .start =
            [](const SolverContext &context, const OptionValues &options) {
                return withSearcher(context, [&](auto search) {
                    return searchFromBothEnds(search, chosenMetric(context, options));
                });
            },
    };
}

} // namespace mazewright
