// Flood fill: expands every cell at one distance from the start before any at the next. It finds
// the fewest moves and ignores costs. One step per cell reached.

#include "solvers/breadthfirst.h"

#include "solvers/solver.h"

namespace mazewright {
namespace {

/// A cell on the frontier. Its exits are looked up as it is added, when nothing has to wait for
/// them.
struct Shore
{
    CellId cell;
    SideSet exits;
};

/// Floods the unmarked neighbours of a cell, and adds them to the next ring.
template <class Adjacency>
MAZEWRIGHT_INLINE void floodNeighbours(const Searcher<Adjacency> &search, Shore from,
                                       std::uint32_t distance, WayBack &wayBack,
                                       std::vector<Shore> &nextRing)
{
    Board &board = search.board;
    for (const Side side : from.exits) {
        const CellId next = search.neighbour(from.cell, side);
        if (board.mark(next) != Mark::None)
            continue;
        const SideSet back = SideSet::of(search.backSide(from.cell, side));
        board.setMark(next, Mark::Frontier);
        board.setReading(next, distance);
        wayBack[next] = back;
        nextRing.emplace_back() = {next, search.exits(next) - back};
    }
}

template <class Adjacency>
Steps floodFill(Searcher<Adjacency> search)
{
    Board &board = search.board;
    WayBack wayBack(search.cellCount());
    std::array<std::vector<Shore>, 2> rings;
    rings[1].push_back({search.start(), search.exits(search.start())});
    search.setFrontierSize(1);
    board.setReading(search.start(), 0);

    for (std::uint32_t distance = 1; !rings[distance % 2].empty(); ++distance) {
        std::vector<Shore> &ring = rings[distance % 2];
        std::vector<Shore> &nextRing = rings[1 - distance % 2];
        std::size_t waiting = ring.size();
        for (const Shore &shore : ring) {
            const CellId cell = shore.cell;
            board.setCurrent(cell);
            board.setMark(cell, Mark::Visited);
            const bool arrived = search.isGoal(cell);
            if (!arrived)
                floodNeighbours(search, shore, distance, wayBack, nextRing);
            search.setFrontierSize(--waiting + nextRing.size());
            co_await board.step();

            if (arrived) {
                co_await search.tracePathTo(cell, wayBack);
                co_return;
            }
        }
        ring.clear();
    }
}

} // namespace

Steps floodUnmarkedCells(const SolverContext &context)
{
    return withSearcher(context, [](auto search) { return floodFill(search); });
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
            },
        .shortest = true,
        .complete = true,
        .counters = {Counter::Frontier},
        .marks = {Mark::Frontier, Mark::Visited},
        .start = [](const SolverContext &context,
                    const OptionValues &) { return floodUnmarkedCells(context); },
    };
}

} // namespace mazewright
