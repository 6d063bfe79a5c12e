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

Text whyNotWeave(const Grid &grid)
{
    if (!grid.type().canWeave())
        return Text::tr("passages can cross only on the square grid");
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
        return Text::tr("a crossing needs a cell on each of its four sides");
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

    const SideSet open = maze.passages(cell);
    const bool runsAcross =
        open.has(East) && open.has(West) && !(open.has(North) && open.has(South));
    crossings.push_back({cell, runsAcross ? East : North});
    Maze woven = copiedOnto(maze, grid.withCrossings(std::move(crossings)), Maze::Fill::Full);
    openCrossing(woven, cell);
    return woven;
}

void openCrossing(Maze &maze, CellId cell)
{
    // Seen from the four cells around it, the upper and the lower passage are opened alike.
    const SquareAdjacency square(maze.grid().columns());
    for (const Side side : SideSet::all(4))
        maze.setOpen({square.neighbour(cell, side), square.backSide(cell, side)}, true);
}

} // namespace mazewright
