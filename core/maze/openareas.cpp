#include "maze/openareas.h"

namespace mazewright {
namespace {

/// For each cell, its passages that end at a clear corner. Empty if the maze has none.
using Floor = std::vector<SideSet>;

/// Walks round the corner at which a side begins. Sides are numbered clockwise, so in the cell
/// behind it the next side begins at the same corner. True if the walk gets all the way round.
template <class Adjacency>
bool beginsAtClearCorner(const Maze &maze, const Mask &within, const Adjacency &adjacency,
                         Wall first)
{
    Wall wall = first;
    while (maze.passages(wall.cell).has(wall.side) && !maze.grid().isTunnel(wall)) {
        const CellId next = adjacency.neighbour(wall.cell, wall.side);
        if (!within.empty() && !within[next])
            return false;
        wall = {next, (adjacency.backSide(wall.cell, wall.side) + 1) % adjacency.sideCount(next)};
        // Among fitted cells the walk may go round an eye, and not round a corner.
        if (const Geometry &geometry = maze.grid().geometry();
            maze.grid().fitted()
            && distance(geometry.edge(wall).from, geometry.edge(first).from) > 0.01)
            return false;
        if (wall == first)
            return true;
    }
    return false;
}

Floor floorOf(const Maze &maze, const Mask &within, const Progress &progress)
{
    const Grid &grid = maze.grid();
    Floor floor;
    grid.withAdjacency([&](const auto &adjacency) {
        for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
            progress.checkpoint();
            for (const Side side : maze.passages(cell)) {
                if (!beginsAtClearCorner(maze, within, adjacency, {cell, side}))
                    continue;
                floor.resize(grid.cellCount());
                floor[cell].set(side);
                floor[adjacency.neighbour(cell, side)].set(adjacency.backSide(cell, side));
            }
        }
    });
    return floor;
}

class AreaFinder
{
public:
    AreaFinder(const Maze &maze, const Mask &within, const Progress &progress)
        : m_maze(maze)
        , m_grid(maze.grid())
        , m_progress(progress)
        , m_floor(floorOf(maze, within, progress))
        , m_areaOf(m_floor.size(), NoCell)
    {}

    Places wholeAreas() &&
    {
        for (CellId cell = 0; cell < m_floor.size(); ++cell) {
            if (isLeft(cell))
                takeWhole(cell);
        }
        return Places(m_maze, std::move(m_areaOf));
    }

    Places areasInSight(CellId goal) &&
    {
        for (CellId cell = 0; cell < m_floor.size(); ++cell) {
            if (!isLeft(cell))
                continue;
            if (const std::vector<CellId> area = takeWhole(cell); winds(area))
                cutUp(area, goal);
            else
                nameAfterNearest(area, goal);
        }
        return Places(m_maze, std::move(m_areaOf));
    }

private:
    bool isLeft(CellId cell) const { return !m_floor[cell].isEmpty() && m_areaOf[cell] == NoCell; }

    double gap(CellId one, CellId other) const
    {
        const Point between = m_grid.geometry().centre(one) - m_grid.geometry().centre(other);
        return dot(between, between);
    }

    /// Makes an area of the cells that the floor leads to and the test admits.
    template <class Test>
    std::vector<CellId> take(CellId first, Test admits)
    {
        std::vector<CellId> area{first};
        m_areaOf[first] = first;
        for (std::size_t index = 0; index < area.size(); ++index) {
            m_progress.checkpoint();
            const CellId cell = area[index];
            for (const Side side : m_floor[cell]) {
                if (const CellId next = m_grid.neighbour({cell, side});
                    isLeft(next) && admits(next)) {
                    m_areaOf[next] = first;
                    area.push_back(next);
                }
            }
        }
        return area;
    }

    std::vector<CellId> takeWhole(CellId first)
    {
        return take(first, [](CellId) { return true; });
    }

    /// Whether the area's walls are over twice as long as the way round its bounds. The ragged edge
    /// of a plain room stays under that on every tiling. An outline's own edge is no wall.
    bool winds(const std::vector<CellId> &area) const
    {
        const Geometry &geometry = m_grid.geometry();
        Rect bounds = geometry.cellBounds(area.front());
        double walls = 0;
        for (const CellId cell : area) {
            m_progress.checkpoint();
            bounds = bounds.including(geometry.cellBounds(cell));
            for (const Side side : m_grid.innerSides(cell) - m_floor[cell]) {
                const Edge edge = geometry.edge({cell, side});
                walls += distance(edge.from, edge.to);
            }
        }
        return walls > 4 * (bounds.width() + bounds.height());
    }

    /// A cell is in sight if the floor leads from it to every neighbour that is nearer to the
    /// viewer, and all those have been taken. So a wall hides all that lies behind it.
    bool isInSight(CellId cell, CellId viewer) const
    {
        const double reach = gap(cell, viewer) - 1e-6;
        SideSet hiding;
        for (const Side side : m_grid.innerSides(cell)) {
            const CellId next = m_grid.neighbour({cell, side});
            hiding.set(side,
                       (!m_floor[cell].has(side) || isLeft(next)) && gap(next, viewer) < reach);
        }
        return hiding.isEmpty();
    }

    void cutUp(const std::vector<CellId> &area, CellId goal)
    {
        for (const CellId cell : area)
            m_areaOf[cell] = NoCell;
        for (const CellId viewer : area) {
            const auto isSeen = [this, viewer](CellId cell) { return isInSight(cell, viewer); };
            if (isLeft(viewer))
                nameAfterNearest(take(viewer, isSeen), goal);
        }
    }

    void nameAfterNearest(const std::vector<CellId> &area, CellId goal)
    {
        const CellId nearest =
            std::ranges::min(area, {}, [&](CellId cell) { return gap(cell, goal); });
        for (const CellId cell : area)
            m_areaOf[cell] = nearest;
    }

    const Maze &m_maze;
    const Grid &m_grid;
    const Progress &m_progress;
    Floor m_floor;
    std::vector<CellId> m_areaOf;
};

} // namespace

Places roomsOf(const Maze &maze, const Mask &locked, const Progress &progress)
{
    return locked.empty() ? Places(maze) : AreaFinder(maze, locked, progress).wholeAreas();
}

Places placesInSight(const Maze &maze, CellId goal, const Progress &progress)
{
    return AreaFinder(maze, {}, progress).areasInSight(goal);
}

} // namespace mazewright
