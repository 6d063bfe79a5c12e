#pragma once

#include "maze/moves.h"

namespace mazewright {

class Reach;

/// The least cost of getting from one cell to every other.
class Distances
{
public:
    static constexpr std::uint32_t Unreachable = std::numeric_limits<std::uint32_t>::max();

    /// Nothing is reachable from a cell that is not free.
    Distances(const Moves &moves, CellId source);
    /// In moves: costs play no part.
    Distances(const Maze &maze, CellId source);

    /// The two above go by the walls alone. This has no paths to give.
    explicit Distances(const Reach &reach);

    std::uint32_t to(CellId cell) const { return m_distances[cell]; }
    /// A cell at the greatest distance, or NoCell if nothing is reachable.
    CellId farthest() const { return m_farthest; }

    /// A cheapest path from the source to the nearest of the targets; empty if there is none.
    /// The moves are those that the distances were measured with.
    std::vector<CellId> pathToNearest(const Moves &moves, const std::vector<CellId> &targets) const;

private:
    template <class Adjacency>
    void flood(const Moves &moves, CellId source, const Adjacency &adjacency);
    template <class Adjacency>
    void floodByCost(const Moves &moves, CellId source, const Adjacency &adjacency);

    std::vector<std::uint32_t> m_distances;
    CellId m_farthest = NoCell;
};

/// The solution: the cheapest way that the rules allow from the start to a goal, both included;
/// empty if there is none. Whatever shows, prints or rates a maze's solution takes it from here.
std::vector<CellId> solutionOf(const Maze &maze);

/// The way with the fewest moves, whatever it costs. Without costs it is the solution.
std::vector<CellId> shortestPath(const Maze &maze);

} // namespace mazewright
