// Expands the cell with the least g + weight x h: the cost so far, and an estimate of the cost to
// come. It leans towards the goal, and finds a cheapest path as long as weight x h never
// overestimates. One step per cell expanded.

#include "solvers/bestfirst.h"
#include "solvers/landmarks.h"
#include "solvers/rulesearch.h"
#include "solvers/solver.h"

namespace mazewright {

namespace {

template <class Adjacency>
Steps searchByLandmarks(Searcher<Adjacency> search, double weight)
{
    Landmarks landmarks;
    co_await landmarks.place(search);
    const Estimate estimate(search.maze().grid(), search.context().goals,
                            admissibleMetric(search.context()));
    const auto rank = [&](CellId cell, double distance) {
        const double toCome = std::max(landmarks.from(cell), estimate.from(search.location(cell)));
        return Rank{distance + weight * toCome, toCome};
    };
    co_await searchBestFirst(search, rank);
}

Option heuristicOrLandmarks()
{
    Option option = heuristicOption();
    std::get<Option::Choices>(option.values).push_back({"landmarks", Text::tr("Landmarks")});
    return option;
}

} // namespace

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
                .ties = Text::tr("ties go to the newest"),
                .pseudocode =
                    {
                        {0, Text::tr("put the start on the heap")},
                        {0, Text::tr("while cells wait:")},
                        {1, Text::tr("take the cell with the least f = g + weight x h"),
                         Deed::Take},
                        {1, Text::tr("if it is a goal, follow the parents back"), Deed::Reach},
                        {1, Text::tr("for each neighbour reached more cheaply:")},
                        {2, Text::tr("set its g and parent, put it on the heap")},
                    },
            },
        .shortest = true,
        .cheapest = true,
        .complete = true,
        .holder = Solver::Holder::Heap,
        .options = {heuristicOrLandmarks(),
                    {"weight", Text::tr("Weight of the estimate"), Option::Range{0, 10, 1, false}}},
        .counters = {Counter::Frontier},
        .marks = {Mark::Frontier, Mark::Visited},
        .start =
            [](const SolverContext &context, const OptionValues &options) {
                const Metric metric = chosenMetric(context, options);
                const double weight = options.number("weight");
                return withSearcher(context, [&](auto search) {
                    if (options.choice("heuristic") == "landmarks")
                        return searchByLandmarks(search, weight);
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
