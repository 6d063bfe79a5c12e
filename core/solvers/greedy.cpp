// Greedy best-first search: expands the cell that looks nearest to the goal, whatever it took to
// get there. Quick in the open, and easily lured into a pocket. One step per cell expanded.

#include "solvers/bestfirst.h"
#include "solvers/rulesearch.h"
#include "solvers/solver.h"

namespace mazewright {
namespace {

template <class Adjacency>
Steps searchNearestFirst(Searcher<Adjacency> search, Metric metric)
{
    const Estimate estimate(search.maze().grid(), search.context().goals, metric);
    return searchBestFirst(search, [search, estimate](CellId cell, double) {
        const double toCome = estimate.from(search.location(cell));
        return Rank{toCome, toCome};
    });
}

} // namespace

Solver greedySolver()
{
    return {
        .id = "greedy",
        .name = Text::tr("Greedy best first"),
        .explanation =
            {
                .idea = Text::tr("Always expands the cell that looks nearest to the goal."),
                .bias = Text::tr(
                    "Heads straight for the goal, through mud and into any pocket on the way."),
                .cost = Text::tr(
                    "Very few cells in the open, and many behind a wall that faces the goal."),
                .guarantees = Text::tr("Finds a path if there is one, but often not the shortest."),
                .ties = Text::tr("ties go to the newest"),
                .pseudocode =
                    {
                        {0, Text::tr("put the start on the heap")},
                        {0, Text::tr("while cells wait:")},
                        {1, Text::tr("take the cell with the least f = h"), Deed::Take},
                        {1, Text::tr("if it is a goal, follow the parents back"), Deed::Reach},
                        {1, Text::tr("for each neighbour reached more cheaply:")},
                        {2, Text::tr("set its g and parent, put it on the heap")},
                    },
            },
        .complete = true,
        .holder = Solver::Holder::Heap,
        .options = {heuristicOption()},
        .counters = {Counter::Frontier},
        .marks = {Mark::Frontier, Mark::Visited},
        .start =
            [](const SolverContext &context, const OptionValues &options) {
                return withSearcher(context, [&](auto search) {
                    return searchNearestFirst(search, chosenMetric(context, options));
                });
            },
        .startUnderRules =
            [](const SolverContext &context, const OptionValues &options) {
                return searchUnderRules(context,
                                        {.estimate = 1, .metric = chosenMetric(context, options)});
            },
    };
}

} // namespace mazewright
