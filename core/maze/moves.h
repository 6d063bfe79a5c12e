#pragma once

#include "maze/maze.h"

namespace mazewright {

/// What a walker may do in a maze, and at what cost. A view: the maze must outlive it.
///
/// A move takes one passage or tunnel, never a diagonal, and costs what the cell that it enters
/// does.
class Moves
{
public:
    explicit Moves(const Maze &maze)
        : Moves(maze, maze.hasCosts())
    {}
    /// The same moves, with mud and water as cheap as any floor.
    static Moves withoutCosts(const Maze &maze) { return {maze, false}; }

    const Maze &maze() const { return m_maze; }
    /// False if every move costs 1.
    bool hasCosts() const { return m_hasCosts; }

    SideSet exits(CellId cell) const { return m_maze.passages(cell); }
    /// From PlainCost to MaxCost.
    int costInto(CellId cell) const { return m_hasCosts ? m_maze.cost(cell) : PlainCost; }
    /// The first cell is not entered, and so costs nothing.
    std::int64_t costOf(const std::vector<CellId> &path) const
    {
        std::int64_t cost = 0;
        for (std::size_t index = 1; index < path.size(); ++index)
            cost += costInto(path[index]);
        return cost;
    }

private:
    Moves(const Maze &maze, bool hasCosts)
        : m_maze(maze)
        , m_hasCosts(hasCosts)
    {}

    const Maze &m_maze;
    bool m_hasCosts;
};

} // namespace mazewright
