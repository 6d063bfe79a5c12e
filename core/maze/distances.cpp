#include "maze/distances.h"

namespace mazewright {

Distances::Distances(const Maze &maze, CellId source)
    : m_moves(maze.grid().cellCount(), Unreachable)
{
    if (!maze.isFree(source))
        return;
    maze.grid().withAdjacency([&](const auto &adjacency) {
        std::vector<CellId> ring{source};
        std::vector<CellId> nextRing;
        m_moves[source] = 0;
        for (std::uint32_t moves = 1; !ring.empty(); ++moves) {
            m_farthest = ring.front();
            for (const CellId cell : ring) {
                for (const Side side : maze.passages(cell)) {
                    const CellId next = adjacency.neighbour(cell, side);
                    if (m_moves[next] == Unreachable) {
                        m_moves[next] = moves;
                        nextRing.push_back(next);
                    }
                }
            }
            ring.swap(nextRing);
            nextRing.clear();
        }
    });
}

std::vector<CellId> Distances::pathToNearest(const Maze &maze,
                                             const std::vector<CellId> &targets) const
{
    const auto nearest =
        std::ranges::min_element(targets, {}, [this](CellId cell) { return to(cell); });
    if (nearest == targets.end() || to(*nearest) == Unreachable)
        return {};
    std::vector<CellId> path(to(*nearest) + 1, *nearest);
    for (std::uint32_t moves = to(*nearest); moves > 0; --moves) {
        for (const Side side : maze.passages(path[moves])) {
            const CellId previous = maze.grid().neighbour({path[moves], side});
            if (to(previous) == moves - 1) {
                path[moves - 1] = previous;
                break;
            }
        }
    }
    return path;
}

std::vector<CellId> shortestPath(const Maze &maze)
{
    if (maze.ends().goals.empty())
        return {};
    return Distances(maze, maze.ends().start).pathToNearest(maze, maze.ends().goals);
}

} // namespace mazewright
