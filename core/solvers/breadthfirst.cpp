// Breadth-first search, or flood fill: takes cells from a queue in the order that it reached them,
// so all at one distance come before any at the next. It finds the fewest moves and ignores costs.
// One step per cell reached.

#include "solvers/breadthfirst.h"

#include "base/queue.h"
#include "solvers/rulesearch.h"
#include "solvers/solver.h"

namespace mazewright {
namespace {

struct QueuedCell
{
    CellId cell = NoCell;
    /// In moves from the start.
    std::uint32_t distance = 0;
    SideSet exits;
};

/// Queues the neighbours that are still unmarked. This is outside the coroutine because a
/// coroutine's variables live in its frame on the heap, and these should be in registers.
template <class Adjacency>
MAZEWRIGHT_INLINE void queueNeighbours(const Searcher<Adjacency> &search, QueuedCell here,
                                       WayBack &wayBack, Queue<QueuedCell> &queue)
{
    Board &board = search.board;
    for (const Side side : here.exits) {
        const CellId next = search.neighbour(here.cell, side);
        if (board.mark(next) != Mark::None)
            continue;
        const SideSet back = SideSet::of(search.backSide(here.cell, side));
        board.setMark(next, Mark::Frontier);
        board.setReading(next, {.distance = here.distance + 1.0, .parent = here.cell});
        wayBack[next] = back;
        queue.push({next, here.distance + 1, search.onwardExits(next, back)});
    }
}

template <class Adjacency>
Steps searchBreadthFirst(Searcher<Adjacency> search)
{
    Board &board = search.board;
    const auto table = search.context().template borrow<WayBack>(search.cellCount());
    WayBack &wayBack = *table;
    wayBack[search.start()] = {};
    Queue<QueuedCell> queue;
    queue.push({search.start(), 0, search.exits(search.start())});
    board.setReading(search.start(), {0});
    board.setDeed(Deed::Take);
    search.setFrontierSize(queue.size());

    while (!queue.isEmpty()) {
        const QueuedCell here = queue.pop();
        board.setCurrent(here.cell);
        board.setMark(here.cell, Mark::Visited);
        if (search.isGoal(here.cell)) {
            search.board.setDeed(Deed::Reach);
            co_await search.step(queue.size());
            co_await search.tracePathTo(here.cell, wayBack);
            co_return;
        }
        queueNeighbours(search, here, wayBack, queue);
        co_await search.step(queue.size());
    }
}

} // namespace

Steps floodUnmarkedCells(const SolverContext &context)
{
    return withSearcher(context, [](auto search) { return searchBreadthFirst(search); });
}

Solver breadthFirstSolver()
{
    return {
        .id = "bfs",
        .name = Text::tr("Flood fill (breadth first)"),
        .explanation =
            {
                .idea = Text::tr("Spreads from the start like water, one ring of cells at a time."),
                .bias = Text::tr("None: it does not know where the goal is, and it ignores costs."),
                .cost = Text::tr("Expands every cell that is nearer than the goal."),
                .guarantees = Text::tr("Finds a path with the fewest moves, if there is one."),
                .ties = Text::tr("the oldest comes first, and sides are queued clockwise"),
                .pseudocode =
                    {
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
        .counters = {Counter::Frontier},
        .marks = {Mark::Frontier, Mark::Visited},
        .start = [](const SolverContext &context,
                    const OptionValues &) { return floodUnmarkedCells(context); },
        .startUnderRules =
            [](const SolverContext &context, const OptionValues &) {
                return searchUnderRules(context, {.moves = 1});
            },
    };
}

} // namespace mazewright
