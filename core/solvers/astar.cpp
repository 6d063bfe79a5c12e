// Expands the cell with the least g + weight x h: the cost so far, and an estimate of the cost to
// come. It leans towards the goal, and finds a cheapest path as long as weight x h never
// overestimates. One step per cell expanded.

#include "solvers/bestfirst.h"
#include "solvers/rulesearch.h"
#include "solvers/solver.h"

namespace mazewright {

Solver aStarSolver()
{
    return {
        .id = "astar",
        .name = Text::tr("A*"),
        .explanation =
            {
                .idea = Text::tr("Expands the cell with the least sum of the cost so far, g, and "
                                 "an estimate of the cost to come, h."),
                .bias = Text::tr("Leans towards the goal, and more so with a greater weight."),
                .cost = Text::tr("Far fewer cells than Dijkstra in open space, and nearly as many "
                                 "in a winding maze."),
                .guarantees = Text::tr("Finds a cheapest path, unless the weight is above 1 or the "
                                       "heuristic overestimates on this grid."),
            },
        .shortest = true,
        .cheapest = true,
        .complete = true,
        .options = {heuristicOption(),
                    {"weight", Text::tr("Weight of the estimate"), Option::Range{0, 10, 1, false}}},
        .counters = {Counter::Frontier},
        .marks = {Mark::Frontier, Mark::Visited},
        .start =
            [](const SolverContext &context, const OptionValues &options) {
                const Metric metric = chosenMetric(context, options);
                const double weight = options.number("weight");
                return withSearcher(context, [&](auto search) {
                    return searchBestFirst(search, rankByTotal(search, metric, weight));
                });
            },
        .startUnderRules =
            [](const SolverContext &context, const OptionValues &options) {
                return searchUnderRules(context, {.cost = 1,
                                                  .estimate = options.number("weight"),
                                                  .metric = chosenMetric(context, options)});
            },
    };
}

} // namespace mazewright
