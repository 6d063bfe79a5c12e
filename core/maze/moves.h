#pragma once

#include "maze/maze.h"

namespace mazewright {

/// Where a walker is, and what it holds.
struct Standing
{
    CellId cell = NoCell;
    /// A bit for each key, from the lowest up.
    std::uint32_t keys = 0;
    std::uint32_t checkpoints = 0;

    bool hasKey(int number) const { return (keys >> (number - 1) & 1U) != 0; }
    /// The same for all standings that hold the same.
    std::uint32_t held() const { return checkpoints << Rules::MostKeys | keys; }
    bool operator==(const Standing &) const = default;
};

/// As in "keys 1, 3; next checkpoint 2". Empty if the maze has nothing to collect.
Text describeHeld(const Rules &rules, Standing standing);

/// What a walker may do in a maze, and at what cost. A view: the maze must outlive it.
///
/// A move takes one passage, tunnel or link, never a diagonal, and costs what the cell that it
/// enters does.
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

    /// By the walls alone.
    SideSet exits(CellId cell) const { return m_maze.passages(cell); }

    /// After stepping into the cell, with whatever is there taken.
    Standing entering(CellId cell, Standing before = {}) const;
    bool isAtGoal(Standing standing) const
    {
        return standing.checkpoints == m_maze.rules().checkpoints.size()
               && m_maze.ends().isGoal(standing.cell);
    }
    /// Whether the rules allow a move to this cell, which a passage or a link must lead to.
    bool allows(Standing standing, CellId next) const;
    /// Calls the function with the standing after each move that the rules allow.
    template <class Function>
    void forEachMove(Standing standing, Function visit) const
    {
        m_maze.forEachJoined(standing.cell, [&](CellId next) {
            if (allows(standing, next))
                visit(entering(next, standing));
        });
    }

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
