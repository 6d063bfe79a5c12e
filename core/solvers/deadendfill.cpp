// Looks at the whole maze from above, and fills every dead end back to its junction. In a perfect
// maze only the path is left. Loops and rooms cannot be filled, so a flood fill then picks the path
// out of what remains. One step per cell filled, and one per cell flooded.

#include "solvers/breadthfirst.h"
#include "solvers/solver.h"

namespace mazewright {
namespace {

template <class Adjacency>
SideSet unfilledPassages(const Searcher<Adjacency> &search, CellId cell)
{
    SideSet open;
    for (const Side side : search.maze().passages(cell))
        open.set(side, search.board.mark(search.neighbour(cell, side)) != Mark::Dead);
    return open;
}

template <class Adjacency>
Steps fillDeadEnds(Searcher<Adjacency> search)
{
    Board &board = search.board;
    board.setCounter(Counter::Phase, 1);
    board.setDeed(Deed::Fill);
    for (CellId first = 0; first < search.cellCount(); ++first) {
        co_await board.work();
        if (board.mark(first) == Mark::Dead || !search.maze().isFree(first))
            continue;
        for (CellId cell = first; cell != search.start() && !search.isGoal(cell);) {
            const SideSet open = unfilledPassages(search, cell);
            if (open.size() > 1)
                break;
            board.setMark(cell, Mark::Dead);
            board.setCurrent(cell);
            co_await board.step();

            if (open.isEmpty())
                break;
            cell = search.neighbour(cell, open.at(0));
        }
    }
    board.setCounter(Counter::Phase, 2);
}

} // namespace

Solver deadEndFillSolver()
{
    return {
        .id = "dead-end-fill",
        .name = Text::tr("Dead-end filling"),
        .explanation =
            {
                .idea = Text::tr("Fills every dead end back to its junction, then floods what is "
                                 "left to pick a way through any loops and rooms."),
                .bias =
                    Text::tr("None. It sees the whole maze at once, and works in reading order."),
                .cost = Text::tr("Looks at every cell, however near the goal is."),
                .guarantees = Text::tr("Finds a path with the fewest moves, if there is one."),
                .ties = Text::tr("it fills in reading order, and then the oldest comes first"),
                .pseudocode =
                    {
                        {0, Text::tr("fill each dead end back to its junction"), Deed::Fill},
                        {0, Text::tr("put the start in the queue")},
                        {0, Text::tr("while cells wait:")},
                        {1, Text::tr("take the oldest cell from the queue"), Deed::Take},
                        {1, Text::tr("if it is a goal, follow the parents back"), Deed::Reach},
                        {1, Text::tr("queue each neighbour that is new")},
                    },
            },
        .shortest = true,
        .complete = true,
        .holder = Solver::Holder::Queue,
        .counters = {Counter::Phase, Counter::Frontier},
        .marks = {Mark::Dead, Mark::Frontier, Mark::Visited},
        .start =
            [](const SolverContext &context, const OptionValues &) {
                Steps fill =
                    withSearcher(context, [](auto search) { return fillDeadEnds(search); });
                return inSequence(std::move(fill), floodUnmarkedCells(context));
            },
    };
}

} // namespace mazewright
