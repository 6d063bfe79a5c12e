#include "maze/distances.h"

#include "maze/reach.h"

namespace mazewright {
namespace {

std::vector<CellId> pathToGoal(const Moves &moves)
{
    const Ends &ends = moves.maze().ends();
    if (ends.goals.empty())
        return {};
    if (moves.maze().rules().changesMoves())
        return Reach(moves, ends.start).solution();
    return Distances(moves, ends.start).pathToNearest(moves, ends.goals);
}

} // namespace

template <class Adjacency>
void Distances::flood(const Moves &moves, CellId source, const Adjacency &adjacency)
{
    std::vector<CellId> ring{source};
    std::vector<CellId> nextRing;
    for (std::uint32_t distance = 1; !ring.empty(); ++distance) {
        m_farthest = ring.front();
        for (const CellId cell : ring) {
            for (const Side side : moves.exits(cell)) {
                const CellId next = adjacency.neighbour(cell, side);
                if (m_distances[next] == Unreachable) {
                    m_distances[next] = distance;
                    nextRing.push_back(next);
                }
            }
        }
        ring.swap(nextRing);
        nextRing.clear();
    }
}

// Dijkstra's algorithm with a list of cells for each distance in place of a heap. No move costs
// more than MaxCost, so that many lists and one more can be used in rotation. A cell costs the same
// from every side, so the first way found into it is the cheapest, and it is listed only once.
template <class Adjacency>
void Distances::floodByCost(const Moves &moves, CellId source, const Adjacency &adjacency)
{
    std::array<std::vector<CellId>, MaxCost + 1> rings;
    rings[0] = {source};
    std::size_t waiting = 1;
    for (std::uint32_t distance = 0; waiting > 0; ++distance) {
        std::vector<CellId> &ring = rings[distance % rings.size()];
        for (const CellId cell : ring) {
            m_farthest = cell;
            for (const Side side : moves.exits(cell)) {
                const CellId next = adjacency.neighbour(cell, side);
                if (m_distances[next] == Unreachable) {
                    m_distances[next] = distance + moves.costInto(next);
                    rings[m_distances[next] % rings.size()].push_back(next);
                    ++waiting;
                }
            }
        }
        waiting -= ring.size();
        ring.clear();
    }
}

Distances::Distances(const Moves &moves, CellId source)
    : m_distances(moves.maze().grid().cellCount(), Unreachable)
{
    if (!moves.maze().isFree(source))
        return;
    m_distances[source] = 0;
    moves.maze().grid().withAdjacency([&](const auto &adjacency) {
        if (moves.hasCosts())
            floodByCost(moves, source, adjacency);
        else
            flood(moves, source, adjacency);
    });
}

Distances::Distances(const Maze &maze, CellId source)
    : Distances(Moves::withoutCosts(maze), source)
{}

Distances::Distances(const Reach &reach)
    : m_distances(reach.costs())
{
    for (CellId cell = 0; cell < m_distances.size(); ++cell) {
        if (reach.has(cell) && (m_farthest == NoCell || to(cell) > to(m_farthest)))
            m_farthest = cell;
    }
}

std::vector<CellId> Distances::pathToNearest(const Moves &moves,
                                             const std::vector<CellId> &targets) const
{
    const auto nearest =
        std::ranges::min_element(targets, {}, [this](CellId cell) { return to(cell); });
    if (nearest == targets.end() || to(*nearest) == Unreachable)
        return {};
    std::vector<CellId> path{*nearest};
    path.reserve(to(*nearest) + 1);
    while (to(path.back()) > 0) {
        const CellId cell = path.back();
        for (const Side side : moves.exits(cell)) {
            const CellId previous = moves.maze().grid().neighbour({cell, side});
            if (to(previous) == to(cell) - moves.costInto(cell)) {
                path.push_back(previous);
                break;
            }
        }
    }
    std::ranges::reverse(path);
    return path;
}

std::vector<CellId> solutionOf(const Maze &maze)
{
    return pathToGoal(Moves(maze));
}

std::vector<CellId> shortestPath(const Maze &maze)
{
    return pathToGoal(Moves::withoutCosts(maze));
}

} // namespace mazewright
