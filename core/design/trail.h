#pragma once

#include "maze/maze.h"
#include "maze/moves.h"

namespace mazewright {

/// A player's way through a maze. Walls and rules block, and every move counts, also one back.
class Trail
{
public:
    /// The start must be free.
    Trail(Maze maze, CellId start);

    /// From the start to the player. What has been walked back over is left out.
    const std::vector<CellId> &cells() const { return m_cells; }
    std::int64_t moves() const { return m_moves; }
    /// Of all those moves.
    std::int64_t cost() const { return m_cost; }
    Standing standing() const { return m_standing; }
    bool hasArrived() const { return Moves(m_maze).isAtGoal(m_standing); }

    /// One move through the passage that best faces this way, if any faces it at all.
    void step(Point direction);
    /// Moves on for as long as a passage leads towards the point.
    void walkTowards(Point point);
    /// Takes the stair or the portal, if the player stands on one.
    void takeLink();

private:
    SideSet exits() const;
    void take(CellId next);

    Maze m_maze;
    Standing m_standing;
    std::vector<CellId> m_cells;
    std::int64_t m_moves = 0;
    std::int64_t m_cost = 0;
};

} // namespace mazewright
