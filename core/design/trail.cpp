#include "design/trail.h"

#include "grid/picking.h"
#include "maze/moves.h"

namespace mazewright {

Trail::Trail(Maze maze)
    : m_maze(std::move(maze))
    , m_cells{m_maze.ends().start}
{}

void Trail::step(Point direction)
{
    const CellId cell = m_cells.back();
    std::optional<Side> best;
    double bestFacing = 0.45;
    for (const Side side : Moves(m_maze).exits(cell)) {
        const double facing =
            dot(m_maze.grid().geometry().edge({cell, side}).outward(), normalised(direction));
        if (facing > bestFacing + 1e-6) {
            best = side;
            bestFacing = facing;
        }
    }
    if (best && !hasArrived())
        take(*best);
}

void Trail::walkTowards(Point point)
{
    const Grid &grid = m_maze.grid();
    const CellId target = cellUnder(grid, point);
    const auto gapFrom = [&](CellId cell) {
        return cell == target ? -1 : distance(grid.geometry().centre(cell), point);
    };
    while (target != NoCell && !hasArrived()) {
        const CellId cell = m_cells.back();
        std::optional<Side> best;
        // A pointer that is blocked by a wall should not drag the player sideways along it.
        double bestGap = gapFrom(cell) - 0.25;
        for (const Side side : Moves(m_maze).exits(cell)) {
            if (const double gap = gapFrom(grid.neighbour({cell, side})); gap < bestGap) {
                best = side;
                bestGap = gap;
            }
        }
        if (!best)
            return;
        take(*best);
    }
}

void Trail::take(Side side)
{
    const CellId next = m_maze.grid().neighbour({m_cells.back(), side});
    ++m_moves;
    m_cost += Moves(m_maze).costInto(next);
    if (m_cells.size() > 1 && next == m_cells[m_cells.size() - 2])
        m_cells.pop_back();
    else
        m_cells.push_back(next);
}

} // namespace mazewright
