#include "reshape/reshape.h"

#include "base/error.h"
#include "maze/pieces.h"
#include "reshape/transplant.h"

namespace mazewright {

int countPieces(const Grid &grid)
{
    return grid.isMasked() ? Pieces(grid.withMask(grid.mask())).count() : 1;
}

void checkMask(const Mask &mask)
{
    if (mask.empty())
        return;
    const auto cells = std::count(mask.begin(), mask.end(), true);
    if (cells == 0)
        throw Error(Text::tr("the outline is empty: it covers no cell of the grid"));
    if (cells == 1)
        throw Error(Text::tr("the outline covers only one cell, and a maze needs at least two"));
}

Maze withMask(const Maze &maze, Mask mask)
{
    checkMask(mask);
    return transplanted(maze, maze.grid().withMask(std::move(mask)), Maze::Fill::Full);
}

Text whyNotWeave(const GridType &type)
{
    return type.canWeave()
               ? Text()
               : Text::tr(
                     "passages can cross only in cells with thin walls and four sides or more");
}

Text whyNotWeave(const Grid &grid)
{
    if (Text reason = whyNotWeave(grid.type()); !reason.isEmpty())
        return reason;
    if (grid.cellCount() > MaxMeshCells)
        return Text::tr("a weave is limited to 1,000,000 cells");
    return {};
}

Text whyNotCrossing(const Maze &maze, CellId cell)
{
    const Grid &grid = maze.grid();
    if (Text reason = whyNotWeave(grid); !reason.isEmpty())
        return reason;
    if (!grid.contains(cell))
        return Text::tr("this cell is outside the maze");
    if (grid.isCrossing(cell) || grid.hasRoomForCrossing(cell))
        return {};
    if (!grid.borderSides(cell).isEmpty())
        return Text::tr("a crossing needs a cell on each of its sides");
    if (grid.waysToCross(cell).isEmpty())
        return Text::tr("two passages cannot run straight through a cell of this shape");
    return Text::tr("a crossing cannot be right beside another");
}

Maze withCrossingToggled(const Maze &maze, CellId cell)
{
    if (const Text reason = whyNotCrossing(maze, cell); !reason.isEmpty())
        throw Error(reason);
    const Grid &grid = maze.grid();
    std::vector<Crossing> crossings = grid.crossings();
    if (grid.isCrossing(cell)) {
        std::erase_if(crossings,
                      [cell](const Crossing &crossing) { return crossing.cell == cell; });
        return copiedOnto(maze, grid.withCrossings(std::move(crossings)), Maze::Fill::Full);
    }

    const auto runsThrough = [&](Side over) {
        const std::array<Side, 4> ports = Crossing{cell, over}.ports(grid.sideCount(cell));
        return maze.passages(cell).has(ports[0]) && maze.passages(cell).has(ports[2]);
    };
    const SideSet ways = grid.waysToCross(cell);
    Side over = ways.at(0);
    for (const Side way : ways) {
        if (runsThrough(way) && !runsThrough(over))
            over = way;
    }
    crossings.push_back({cell, over});
    Maze woven = copiedOnto(maze, grid.withCrossings(std::move(crossings)), Maze::Fill::Full);
    openCrossing(woven, cell);
    return woven;
}

void openCrossing(Maze &maze, CellId cell)
{
    // Seen from the four cells around it, the upper and the lower passage are opened alike.
    const Grid &grid = maze.grid();
    for (const Side side : grid.crossingAt(cell).ports(grid.sideCount(cell)))
        maze.setOpen(grid.flatTwin({cell, side}), true);
}

Maze enclosed(Maze maze)
{
    for (const Wall opening : std::set<Wall>(maze.openings()))
        maze.setOpen(opening, false);
    return maze.grid().isMasked() ? withMask(maze, {}) : maze;
}

} // namespace mazewright
