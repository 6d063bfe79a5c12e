// Two flood fills, from the start and from the goals, that take turns by whole rings. While they
// have not touched, every path is longer than their two radii together, so the first contact is a
// path with the fewest moves. Taking turns cell by cell would lose that. One step per cell.

#include "base/queue.h"
#include "solvers/solver.h"

namespace mazewright {
namespace {

struct Flood
{
    Mark frontierMark;
    Mark visitedMark;
    Queue<CellId> queue;
    /// Of the ring that is being taken from the queue, in moves.
    std::uint32_t radius = 0;

    bool owns(Mark mark) const { return mark == frontierMark || mark == visitedMark; }
};

void addSource(Board &board, Flood &flood, CellId cell)
{
    board.setMark(cell, flood.frontierMark);
    board.setReading(cell, {0});
    flood.queue.push(cell);
}

/// Queues the neighbours of a cell. Returns one that the other flood holds, or NoCell.
template <class Adjacency>
MAZEWRIGHT_INLINE CellId spreadFrom(Searcher<Adjacency> &search, Flood &flood, CellId cell,
                                    WayBack &wayBack)
{
    Board &board = search.board;
    for (const Side side : search.exits(cell) - wayBack[cell]) {
        const CellId next = search.neighbour(cell, side);
        if (flood.owns(board.mark(next)))
            continue;
        if (board.mark(next) != Mark::None)
            return next;
        board.setMark(next, flood.frontierMark);
        board.setReading(next, {.distance = flood.radius + 1.0, .parent = cell});
        wayBack[next] = SideSet::of(search.backSide(cell, side));
        flood.queue.push(next);
    }
    return NoCell;
}

template <class Adjacency>
Steps floodFromBothEnds(Searcher<Adjacency> search)
{
    Board &board = search.board;
    if (search.isGoal(search.start())) {
        search.succeed(std::vector(1, search.start()));
        co_return;
    }
    Flood forward{Mark::Frontier, Mark::Visited};
    Flood backward{Mark::FrontierFromGoal, Mark::VisitedFromGoal};
    board.setDeed(Deed::Take);
    addSource(board, forward, search.start());
    for (const CellId goal : search.context().goals)
        addSource(board, backward, goal);
    search.setFrontierSize(forward.queue.size() + backward.queue.size());

    // No cell belongs to both floods, so they can share this.
    WayBack wayBack(search.cellCount());
    for (bool isForward = true; !forward.queue.isEmpty() && !backward.queue.isEmpty();
         isForward = !isForward) {
        Flood &flood = isForward ? forward : backward;
        for (std::size_t leftInRing = flood.queue.size(); leftInRing > 0; --leftInRing) {
            const CellId cell = flood.queue.pop();
            board.setCurrent(cell);
            board.setMark(cell, flood.visitedMark);
            const CellId contact = spreadFrom(search, flood, cell, wayBack);
            co_await search.step(forward.queue.size() + backward.queue.size());

            if (contact != NoCell) {
                const auto [ours, theirs] =
                    isForward ? std::pair(cell, contact) : std::pair(contact, cell);
                co_await search.tracePathTo(ours, wayBack);
                co_await search.extendPathFrom(theirs, wayBack);
                co_return;
            }
        }
        ++flood.radius;
    }
}

} // namespace

Solver bidirectionalBfsSolver()
{
    return {
        .id = "bidirectional-bfs",
        .name = Text::tr("Flood fill from both ends"),
        .explanation =
            {
                .idea = Text::tr("Floods from the start and from the goal by turns, a whole ring "
                                 "at a time, until the two meet."),
                .bias = Text::tr("None, and it ignores costs."),
                .cost = Text::tr("Two small floods in place of one large one. It stops early if "
                                 "either end is shut in."),
                .guarantees = Text::tr("Finds a path with the fewest moves, if there is one."),
                .ties = Text::tr("the oldest comes first, and sides are queued clockwise"),
                .pseudocode =
                    {
                        {0, Text::tr("give the start and the goals a queue each")},
                        {0, Text::tr("by turns, for one whole ring:")},
                        {1, Text::tr("take the oldest cell from the queue"), Deed::Take},
                        {1, Text::tr("queue each neighbour that is new")},
                        {1, Text::tr("if the other flood holds one, join the two ways")},
                    },
            },
        .shortest = true,
        .complete = true,
        .holder = Solver::Holder::Queue,
        .counters = {Counter::Frontier},
        .marks = {Mark::Frontier, Mark::Visited, Mark::FrontierFromGoal, Mark::VisitedFromGoal},
        .start =
            [](const SolverContext &context, const OptionValues &) {
                return withSearcher(context, [](auto search) { return floodFromBothEnds(search); });
            },
    };
}

} // namespace mazewright
