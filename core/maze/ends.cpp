#include "ends.h"

namespace mazewright {
namespace {

constexpr Point Up{0, -1};
constexpr Point Down{0, 1};

/// Opens the border wall of the cell that best faces the direction.
void openThinBorder(Maze &maze, CellId cell, Point direction)
{
    const Geometry &geometry = maze.grid().geometry();
    std::optional<Wall> best;
    double bestFacing = 0;
    for (const Side side : maze.grid().borderSides(cell)) {
        const Point outward = geometry.edge({cell, side}).middle() - geometry.centre(cell);
        const double facing = dot(normalised(outward), direction);
        if (!best || facing > bestFacing + 1e-9) {
            best = Wall{cell, side};
            bestFacing = facing;
        }
    }
    if (best)
        maze.setOpen(*best, true);
}

/// Frees the tiles from the cell to the border, if only a frame of one or two lies between.
/// Returns the last free tile.
CellId openBlockBorder(Maze &maze, CellId cell, Side side)
{
    const Grid &grid = maze.grid();
    std::vector<CellId> frame;
    for (CellId next = grid.neighbour({cell, side}); next != NoCell;
         next = grid.neighbour({next, side})) {
        if (!maze.isSolid(next) || frame.size() == 2)
            return cell;
        frame.push_back(next);
    }
    for (const CellId tile : frame)
        maze.setSolid(tile, false);
    return frame.empty() ? cell : frame.back();
}

} // namespace

const NamedValues<EndsPlacement> &endsPlacements()
{
    static const NamedValues<EndsPlacement> table{
        {EndsPlacement::Standard, "standard", Text::tr("Standard")},
    };
    return table;
}

CellId nearestFreeCell(const Maze &maze, Point point)
{
    const Geometry &geometry = maze.grid().geometry();
    const Rect bounds = geometry.bounds().including(point);
    for (double reach = 2;; reach *= 4) {
        CellId nearest = NoCell;
        double least = reach;
        for (const CellId cell : geometry.cellsIn(Rect::around(point).grown(reach))) {
            const double away = distance(geometry.centre(cell), point);
            if (away < least && maze.isFree(cell)) {
                nearest = cell;
                least = away;
            }
        }
        if (nearest != NoCell || reach > bounds.width() + bounds.height())
            return nearest;
    }
}

void placeEnds(Maze &maze, EndsPlacement /*placement*/)
{
    const Grid &grid = maze.grid();
    CellId start = nearestFreeCell(maze, grid.geometry().centre(0));
    CellId goal = nearestFreeCell(maze, grid.geometry().centre(grid.cellCount() - 1));
    if (start == NoCell)
        return;
    if (grid.hasBlocks()) {
        start = openBlockBorder(maze, start, North);
        goal = openBlockBorder(maze, goal, South);
    } else {
        openThinBorder(maze, start, Up);
        openThinBorder(maze, goal, Down);
    }
    maze.setEnds({start, {goal}});
}

} // namespace mazewright
