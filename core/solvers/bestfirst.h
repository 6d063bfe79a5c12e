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

/// Dijkstra's algorithm, A* and greedy search, which differ only in their ranking.
template <class Adjacency, class Ranking>
Steps searchBestFirst(Searcher<Adjacency> search, Ranking ranking)
{
    Frontier<Ranking> frontier(search.board, std::move(ranking));
    ZeroedArray<SideSet> exits(search.cellCount());
    frontier.offer(search.start(), 0);
    exits[search.start()] = search.exits(search.start());
    search.setFrontierSize(frontier.size());

    while (!frontier.isEmpty()) {
        const CellId cell = frontier.take();
        if (search.isGoal(cell)) {
            search.board.setDeed(Deed::Reach);
            co_await search.step(frontier.size());
            co_await search.tracePathTo(cell, frontier.wayBack());
            co_return;
        }
        const double distance = frontier.distance(cell);
        for (const Side side : exits[cell]) {
            const CellId next = search.neighbour(cell, side);
            const SideSet back = SideSet::of(search.backSide(cell, side));
            if (frontier.offer(next, distance + search.moveCost(cell, side), back, cell))
                exits[next] = search.onwardExits(next, back);
        }
        co_await search.step(frontier.size());
    }
}

} // namespace mazewright
