#include "reshape/transplant.h"

#include "reshape/ends.h"

namespace mazewright {
namespace {

/// A side is open only if the same two cells had a passage between them.
void copyPassages(const Maze &from, CellId source, Maze &to, CellId cell)
{
    const Grid &grid = to.grid();
    for (const Side side : grid.innerSides(cell)) {
        const CellId behind = counterpart(grid, grid.neighbour({cell, side}), from.grid());
        const std::optional<Side> before = from.grid().sideTowards(source, behind);
        to.setOpen({cell, side}, before && from.passages(source).has(*before));
    }
}

// A cell on the border can gain or lose sides when the grid grows, so the side is found by the way
// that it faces. In an empty fill an opening also leads into new cells.
void copyOpening(const Maze &from, Wall opening, Maze &to, Maze::Fill fill)
{
    const Grid &grid = to.grid();
    const CellId cell = counterpart(from.grid(), opening.cell, grid);
    if (!grid.contains(cell))
        return;
    const Point outward = from.grid().geometry().edge(opening).outward();
    std::optional<Side> best;
    double bestFacing = 0.6;
    for (Side side = 0; side < grid.sideCount(cell); ++side) {
        const CellId behind = grid.neighbour({cell, side});
        const bool leadsOut = behind == NoCell
                              || (fill == Maze::Fill::Empty
                                  && !from.grid().contains(counterpart(grid, behind, from.grid())));
        // Two sides of a brick face the same way, and the number tells them apart.
        const double facing = dot(grid.geometry().edge({cell, side}).outward(), outward)
                              + (side == opening.side ? 0.01 : 0);
        if (leadsOut && facing > bestFacing) {
            best = side;
            bestFacing = facing;
        }
    }
    if (best)
        to.setOpen({cell, *best}, true);
}

} // namespace

CellId counterpart(const Grid &from, CellId cell, const Grid &to)
{
    if (from.fitted() || to.fitted()) {
        // Cells that were cut another way have nothing in common with these.
        const bool isSame = from.cellCount() == to.cellCount() && cell < from.cellCount()
                            && from.geometry().bounds() == to.geometry().bounds()
                            && from.geometry().centre(cell) == to.geometry().centre(cell);
        return isSame ? cell : NoCell;
    }
    const bool hasSameCells = from.columns() == to.columns() && from.rows() == to.rows();
    if (hasSameCells || cell == NoCell)
        return cell < to.cellCount() ? cell : NoCell;
    const Position at = from.position(cell);
    const int row = at.y % from.rows();
    return row < to.rows() ? to.cellAt({at.x, from.floorOf(cell) * to.rows() + row}) : NoCell;
}

Maze transplanted(const Maze &maze, const GridPtr &flatGrid, Maze::Fill fill)
{
    std::vector<Crossing> crossings;
    for (const Crossing &crossing : maze.grid().crossings()) {
        const CellId cell = counterpart(maze.grid(), crossing.cell, *flatGrid);
        if (cell != NoCell && flatGrid->hasRoomForCrossing(cell)
            && flatGrid->waysToCross(cell).has(crossing.over))
            crossings.push_back({cell, crossing.over});
    }
    return copiedOnto(
        maze, crossings.empty() ? flatGrid : flatGrid->withCrossings(std::move(crossings)), fill);
}

Maze copiedOnto(const Maze &maze, const GridPtr &grid, Maze::Fill fill)
{
    const Grid &before = maze.grid();
    Maze result(grid, fill);
    for (CellId cell = 0; cell < grid->cellCount(); ++cell) {
        const CellId source = counterpart(*grid, cell, before);
        if (!before.contains(source))
            continue;
        if (grid->hasBlocks())
            result.setSolid(cell, maze.isSolid(source));
        else
            copyPassages(maze, source, result, cell);
        result.setCost(cell, maze.cost(source));
    }
    for (const Wall opening : maze.openings())
        copyOpening(maze, opening, result, fill);

    if (maze.hasRules()) {
        result.setRules(
            maze.rules().mapped([&](CellId cell) { return counterpart(before, cell, *grid); }));
    }

    // Rings grow around their centre, which moves every cell.
    const Point shift = grid->geometry().centre(0) - before.geometry().centre(0);
    result.setEnds(maze.ends().mapped([&](CellId end) {
        const CellId kept = counterpart(before, end, *grid);
        return grid->contains(kept)
                   ? kept
                   : nearestFreeCell(result, before.geometry().centre(end) + shift);
    }));
    if (!maze.ends().isGoal(maze.ends().start))
        separateEnds(result);
    return result;
}

} // namespace mazewright
