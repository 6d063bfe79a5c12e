#include "design/trail.h"

#include "grid/picking.h"
#include "maze/moves.h"

namespace mazewright {

Trail::Trail(Maze maze, CellId start)
    : m_maze(std::move(maze))
    , m_standing(Moves(m_maze).entering(start))
    , m_cells{start}
{}

// A step back along a trail of values only undoes the last one.
SideSet Trail::exits() const
{
    SideSet allowed;
    for (const Side side : m_maze.passages(m_standing.cell)) {
        const CellId next = m_maze.grid().neighbour({m_standing.cell, side});
        const bool undoes = m_maze.rules().trail && m_cells.size() > 1 && next == m_cells.end()[-2];
        allowed.set(side, undoes || Moves(m_maze).allows(m_standing, next));
    }
    return allowed;
}

void Trail::takeLink()
{
    if (const CellId far = m_maze.rules().linkedTo(m_standing.cell);
        far != NoCell && !hasArrived() && Moves(m_maze).allows(m_standing, far))
        take(far);
}

void Trail::step(Point direction)
{
    const CellId cell = m_cells.back();
    std::optional<Side> best;
    double bestFacing = 0.45;
    for (const Side side : exits()) {
        const double facing =
            dot(m_maze.grid().geometry().edge({cell, side}).outward(), normalised(direction));
        if (facing > bestFacing + 1e-6) {
            best = side;
            bestFacing = facing;
        }
    }
    if (best && !hasArrived())
        take(m_maze.grid().neighbour({cell, *best}));
}

void Trail::walkTowards(Point point)
{
    const Grid &grid = m_maze.grid();
    const CellId target = cellUnder(grid, point);
    const auto gapFrom = [&](CellId cell) {
        return cell == target ? -1 : distance(grid.geometry().centre(cell), point);
    };
    if (target == m_maze.rules().linkedTo(m_standing.cell))
        takeLink();
    // A pointer on another floor leads nowhere.
    if (target == NoCell || grid.floorOf(target) != grid.floorOf(m_standing.cell))
        return;
    while (!hasArrived()) {
        const CellId cell = m_cells.back();
        std::optional<Side> best;
        // A pointer that is blocked by a wall should not drag the player sideways along it.
        double bestGap = gapFrom(cell) - 0.25;
        for (const Side side : exits()) {
            if (const double gap = gapFrom(grid.neighbour({cell, side})); gap < bestGap) {
                best = side;
                bestGap = gap;
            }
        }
        if (!best)
            return;
        take(m_maze.grid().neighbour({cell, *best}));
    }
}

void Trail::take(CellId next)
{
    m_standing = Moves(m_maze).entering(next, m_standing);
    ++m_moves;
    m_cost += Moves(m_maze).costInto(next);
    if (m_cells.size() > 1 && next == m_cells[m_cells.size() - 2])
        m_cells.pop_back();
    else
        m_cells.push_back(next);
}

} // namespace mazewright
