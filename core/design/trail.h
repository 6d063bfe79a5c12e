#pragma once

#include "maze/maze.h"

namespace mazewright {

/// A player's way through a maze. Walls block, and every move counts, also one back.
class Trail
{
public:
    /// The maze's start must be free.
    explicit Trail(Maze maze);

    /// From the start to the player. What has been walked back over is left out.
    const std::vector<CellId> &cells() const { return m_cells; }
    std::int64_t moves() const { return m_moves; }
    /// Of all those moves.
    std::int64_t cost() const { return m_cost; }
    bool hasArrived() const { return m_maze.ends().isGoal(m_cells.back()); }

    /// One move through the passage that best faces this way, if any faces it at all.
    void step(Point direction);
    /// Moves on for as long as a passage leads towards the point.
    void walkTowards(Point point);

private:
    void take(Side side);

    Maze m_maze;
    std::vector<CellId> m_cells;
    std::int64_t m_moves = 0;
    std::int64_t m_cost = 0;
};

} // namespace mazewright
