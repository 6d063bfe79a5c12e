#pragma once

#include "solvers/cellqueue.h"
#include "solvers/searcher.h"

#include <algorithm>
#include <limits>
#include <vector>

namespace mazewright {

/// An estimate that knows the walls, from the distances to a few far corners of the maze.
///
/// A cell and a goal are at least as far apart as their distances from any landmark differ. The
/// worry is that a move costs what the cell that it enters costs, so the way back may be cheaper.
/// Here each move costs the less of its two cells, which is the same both ways and never too much.
class Landmarks
{
public:
    /// Each landmark is the cell that is farthest from the others, among those that the start
    /// reaches. Takes no step.
    template <class Adjacency>
    Steps place(const Searcher<Adjacency> &search)
    {
        constexpr std::size_t mostEntries = 32'000'000;
        const std::size_t count = std::clamp<std::size_t>(mostEntries / search.cellCount(), 2, 8);
        Table fromStart{ZeroedArray<double>(search.cellCount())};
        co_await measure(search, search.start(), fromStart);
        while (m_tables.size() < count) {
            CellId farthest = search.start();
            double greatest = 0;
            for (CellId cell = 0; cell < search.cellCount(); ++cell) {
                if (const double gap =
                        m_tables.empty() ? fromStart.distances[cell] : nearestTo(cell);
                    gap > greatest) {
                    greatest = gap;
                    farthest = cell;
                }
                co_await search.board.work();
            }
            m_tables.push_back({ZeroedArray<double>(search.cellCount())});
            co_await measure(search, farthest, m_tables.back());
        }
    }

    /// For a cell that the start reaches.
    double from(CellId cell) const
    {
        double most = 0;
        for (const Table &table : m_tables) {
            if (table.farthestGoal > 0)
                most = std::max({most, table.nearestGoal - table.distances[cell],
                                 table.distances[cell] - table.farthestGoal});
        }
        return most;
    }

private:
    /// Distances count from 1, so that 0 is a cell that cannot be reached.
    struct Table
    {
        ZeroedArray<double> distances;
        double nearestGoal = std::numeric_limits<double>::infinity();
        double farthestGoal = 0;
    };

    double nearestTo(CellId cell) const
    {
        double least = std::numeric_limits<double>::infinity();
        for (const Table &table : m_tables)
            least = std::min(least, table.distances[cell]);
        return least;
    }

    template <class Adjacency>
    static Steps measure(const Searcher<Adjacency> &search, CellId source, Table &table)
    {
        CellQueue queue;
        queue.push(table.distances[source] = 1, source);
        while (queue.size() > 0) {
            const double distance = queue.leastPriority();
            const CellId cell = queue.pop();
            if (distance > table.distances[cell])
                continue;
            if (search.isGoal(cell)) {
                table.nearestGoal = std::min(table.nearestGoal, distance);
                table.farthestGoal = distance;
            }
            for (const Side side : search.exits(cell)) {
                const CellId next = search.neighbour(cell, side);
                const double onward =
                    distance
                    + std::min(search.moveCost(cell, side),
                               search.moveCost(next, search.backSide(cell, side)));
                if (table.distances[next] == 0 || onward < table.distances[next])
                    queue.push(table.distances[next] = onward, next);
            }
            co_await search.board.work(4);
        }
    }

    std::vector<Table> m_tables;
};

} // namespace mazewright
