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
            },
        .shortest = true,
        .complete = true,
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
