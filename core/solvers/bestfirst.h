#pragma once

#include "solvers/estimate.h"
#include "solvers/frontier.h"

namespace mazewright {

/// The ranking of A*: g + weight x h.
template <class Adjacency>
auto rankByTotal(const Searcher<Adjacency> &search, Metric metric, double weight)
{
    return
        [search, weight, estimate = Estimate(search.maze().grid(), search.context().goals, metric)](
            CellId cell, double distance) {
            const double toCome = estimate.from(search.location(cell));
            return Rank{distance + weight * toCome, toCome};
        };
}

/// The exits of a cell that are worth an offer. With diagonals most are not, and weeding those out
/// first saves a mispredicted branch on each.
template <class Adjacency>
MAZEWRIGHT_INLINE SideSet promisingExits(const Searcher<Adjacency> &search, const BestWays &ways,
                                         CellId cell, SideSet exits)
{
    if (!search.context().diagonal)
        return exits;
    unsigned promising = 0;
    for (const Side side : exits) {
        const double distance = ways.distance(cell) + search.moveCost(cell, side);
        promising |= unsigned(ways.isImprovedBy(search.neighbour(cell, side), distance)) << side;
    }
    return SideSet(promising);
}

/// Puts each neighbour that is reached more cheaply on the frontier. This is outside the coroutine
/// so that its variables are in registers.
template <class Adjacency, class Ranking>
MAZEWRIGHT_INLINE void relaxNeighbours(const Searcher<Adjacency> &search,
                                       Frontier<Ranking> &frontier, CellId cell,
                                       ZeroedArray<SideSet> &exits)
{
    const double distance = frontier.ways().distance(cell);
    for (const Side side : promisingExits(search, frontier.ways(), cell, exits[cell])) {
        const CellId next = search.neighbour(cell, side);
        const SideSet back = SideSet::of(search.backSide(cell, side));
        if (frontier.offer(next, distance + search.moveCost(cell, side), back, cell))
            exits[next] = search.onwardExits(next, back);
    }
}

/// Dijkstra's algorithm, A* and greedy search, which differ only in their ranking.
template <class Adjacency, class Ranking>
Steps searchBestFirst(Searcher<Adjacency> search, Ranking ranking)
{
    Frontier<Ranking> frontier(search.context(), std::move(ranking));
    const auto exits = search.context().template borrow<ZeroedArray<SideSet>>(search.cellCount());
    frontier.offer(search.start(), 0);
    (*exits)[search.start()] = search.exits(search.start());
    search.setFrontierSize(frontier.size());

    while (!frontier.isEmpty()) {
        const CellId cell = frontier.take();
        if (search.isGoal(cell)) {
            search.board.setDeed(Deed::Reach);
            co_await search.step(frontier.size());
            co_await search.tracePathTo(cell, frontier.wayBack());
            co_return;
        }
        relaxNeighbours(search, frontier, cell, *exits);
        co_await search.step(frontier.size());
    }
}

} // namespace mazewright
