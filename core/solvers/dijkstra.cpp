// Always expands the cell that is cheapest to reach, so it spreads slowly through mud and water.
// With equal costs it is the flood fill. One step per cell reached.

#include "solvers/bestfirst.h"
#include "solvers/rulesearch.h"
#include "solvers/solver.h"

namespace mazewright {
namespace {

template <class Adjacency>
Steps searchCheapestFirst(Searcher<Adjacency> search)
{
    return searchBestFirst(search, [](CellId, double distance) { return Rank{distance}; });
}

} // namespace

Solver dijkstraSolver()
{
    return {
        .id = "dijkstra",
        .name = Text::tr("Dijkstra"),
        .explanation =
            {
                .idea =
                    Text::tr("Always expands the cell that is cheapest to reach from the start."),
                .bias = Text::tr(
                    "Spreads slowly through mud and water. It does not know where the goal is."),
                .cost = Text::tr("Expands every cell that is cheaper to reach than the goal."),
                .guarantees = Text::tr("Finds a cheapest path, if there is one."),
                .ties = Text::tr("ties go to the newest"),
                .pseudocode =
                    {
                        {0, Text::tr("put the start on the heap")},
                        {0, Text::tr("while cells wait:")},
                        {1, Text::tr("take the cell with the least f = g"), Deed::Take},
                        {1, Text::tr("if it is a goal, follow the parents back"), Deed::Reach},
                        {1, Text::tr("for each neighbour reached more cheaply:")},
                        {2, Text::tr("set its g and parent, put it on the heap")},
                    },
            },
        .shortest = true,
        .cheapest = true,
        .complete = true,
        .holder = Solver::Holder::Heap,
        .counters = {Counter::Frontier},
        .marks = {Mark::Frontier, Mark::Visited},
        .start =
            [](const SolverContext &context, const OptionValues &) {
                return withSearcher(context,
                                    [](auto search) { return searchCheapestFirst(search); });
            },
        .startUnderRules =
            [](const SolverContext &context, const OptionValues &) {
                return searchUnderRules(context, {.cost = 1});
            },
    };
}

} // namespace mazewright
