#include "analysis/statistics.h"

namespace mazewright {
namespace {

template <class Adjacency>
Statistics measureWith(const Maze &maze, const Adjacency &adjacency, const Progress &progress)
{
    Statistics statistics;
    const bool hasLinks = !maze.rules().links.empty();
    std::int64_t passageEnds = 0;
    std::vector<bool> seen(maze.grid().cellCount());
    std::vector<CellId> pending;
    for (CellId root = 0; root < maze.grid().cellCount(); ++root) {
        if (seen[root] || !maze.isFree(root))
            continue;
        ++statistics.regions;
        seen[root] = true;
        pending.push_back(root);
        while (!pending.empty()) {
            const CellId cell = pending.back();
            pending.pop_back();
            if (++statistics.cells % 65'536 == 0)
                progress.checkpoint();
            const CellId far = hasLinks ? maze.rules().linkedTo(cell) : NoCell;
            if (far != NoCell && !seen[far]) {
                seen[far] = true;
                pending.push_back(far);
            }
            const int ways = maze.passages(cell).size() + int(far != NoCell);
            passageEnds += ways;
            statistics.deadEnds += ways == 1;
            statistics.junctions += ways >= 3;
            for (const Side side : maze.passages(cell)) {
                if (const CellId next = adjacency.neighbour(cell, side); !seen[next]) {
                    seen[next] = true;
                    pending.push_back(next);
                }
            }
        }
    }
    statistics.passages = passageEnds / 2;
    return statistics;
}

} // namespace

Statistics measure(const Maze &maze, const Progress &progress)
{
    return maze.grid().withAdjacency(
        [&](const auto &adjacency) { return measureWith(maze, adjacency, progress); });
}

} // namespace mazewright
