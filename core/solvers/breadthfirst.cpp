// Flood fill: expands every cell at one distance from the start before any at the next. It finds
// the fewest moves and ignores costs. One step per cell reached.

#include "breadthfirst.h"

#include "solver.h"

namespace mazewright {
namespace {

/// Floods the unmarked neighbours of a cell, and adds them to the next ring.
template <class Adjacency>
MAZEWRIGHT_INLINE void floodNeighbours(const Searcher<Adjacency> &search, CellId cell, std::uint32_t distance, WayBack &wayBack, std::vector<CellId> &nextRing)
{
    Board &board = search.board;
    for (const Side side : search.exits(cell) - wayBack[cell]) {
        const CellId next = search.neighbour(cell, side);
        if (board.mark(next) != Mark::None)
            continue;
        board.setMark(next, Mark::Frontier);
        board.setReading(next, distance);
        wayBack[next] = SideSet::of(search.backSide(cell, side));
        nextRing.push_back(next);
    }
}

template <class Adjacency>
Steps floodFill(Searcher<Adjacency> search)
{
    Board &board = search.board;
    WayBack wayBack(search.cellCount());
    std::array<std::vector<CellId>, 2> rings;
    rings[1].push_back(search.start());
    search.setFrontierSize(1);
    board.setReading(search.start(), 0);

    for (std::uint32_t distance = 1; !rings[distance % 2].empty(); ++distance) {
        std::vector<CellId> &ring = rings[distance % 2];
        std::vector<CellId> &nextRing = rings[1 - distance % 2];
        std::size_t waiting = ring.size();
        for (const CellId cell : ring) {
            board.setCurrent(cell);
            board.setMark(cell, Mark::Visited);
            const bool arrived = search.isGoal(cell);
            if (!arrived)
                floodNeighbours(search, cell, distance, wayBack, nextRing);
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

Steps floodUnmarkedCells(const Quest &quest)
{
    return withSearcher(quest, [](auto search) { return floodFill(search); });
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
        .start = [](const Quest &quest, const OptionValues &) { return floodUnmarkedCells(quest); },
    };
}

} // namespace mazewright
