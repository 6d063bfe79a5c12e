// Flood fill: expands every cell at one distance from the start before any at the next. It finds
// the fewest moves and ignores costs. One step per cell reached.

#include "breadthfirst.h"

#include "solver.h"

namespace mazewright {
namespace {

template <class Adjacency>
Steps floodFill(Searcher<Adjacency> search)
{
    Board &board = search.board;
    std::vector<SideSet> wayBack(search.cellCount());
    std::vector<CellId> ring{search.start()};
    std::vector<CellId> nextRing;
    std::size_t frontier = 1;
    search.setFrontierSize(frontier);
    board.setReading(search.start(), 0);

    for (std::uint32_t distance = 1; !ring.empty(); ++distance) {
        for (const CellId cell : ring) {
            board.setCurrent(cell);
            board.setMark(cell, Mark::Visited);
            const bool arrived = search.isGoal(cell);
            for (const Side side : arrived ? SideSet() : search.exits(cell)) {
                const CellId next = search.neighbour(cell, side);
                if (board.mark(next) != Mark::None)
                    continue;
                board.setMark(next, Mark::Frontier);
                board.setReading(next, distance);
                wayBack[next] = SideSet::of(search.backSide(cell, side));
                nextRing.push_back(next);
                ++frontier;
            }
            search.setFrontierSize(--frontier);
            co_await board.step();

            if (arrived) {
                search.succeed(wayBack, cell);
                co_return;
            }
        }
        ring.swap(nextRing);
        nextRing.clear();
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
