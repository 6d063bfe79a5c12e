#include "resize.h"

#include "ends.h"

namespace mazewright {
namespace {

/// The cell of `to` at the position that `cell` has in `from`, or NoCell.
CellId counterpart(const Grid &from, CellId cell, const Grid &to)
{
    return to.cellAt(from.position(cell));
}

GridPtr resizedGrid(const Grid &grid, int columns, int rows)
{
    GridPtr plain = Grid::create({grid.spec().id, columns, rows, grid.spec().seed});
    if (!grid.isMasked())
        return plain;
    Mask mask(plain->cellCount());
    for (CellId cell = 0; cell < plain->cellCount(); ++cell)
        mask[cell] = grid.contains(counterpart(*plain, cell, grid));
    return plain->withMask(std::move(mask));
}

void copyWalls(const Maze &from, CellId source, Maze &to, CellId cell)
{
    const Grid &grid = to.grid();
    for (const Side side : grid.innerSides(cell)) {
        const CellId behind = counterpart(grid, grid.neighbour({cell, side}), from.grid());
        if (const std::optional<Side> before = from.grid().sideTowards(source, behind))
            to.setOpen({cell, side}, from.isOpen({source, *before}));
        else
            to.setOpen({cell, side}, false);
    }
    // What was border stays as it was, whether it is still border or now has new cells behind it.
    if (grid.sideCount(cell) == from.grid().sideCount(source)) {
        for (const Side side : from.grid().borderSides(source))
            to.setOpen({cell, side}, from.isOpen({source, side}));
    }
}

} // namespace

Maze blankMaze(const GridPtr &grid, Maze::Fill fill)
{
    if (!grid->hasBlocks()) {
        Maze maze(grid, fill);
        placeEnds(maze, EndsPlacement::Standard);
        return maze;
    }
    Maze empty(grid, Maze::Fill::Empty);
    for (CellId cell = 0; cell < grid->cellCount(); ++cell) {
        if (!grid->borderSides(cell).isEmpty())
            empty.setSolid(cell, true);
    }
    placeEnds(empty, EndsPlacement::Standard);
    if (fill == Maze::Fill::Empty)
        return empty;
    Maze full(grid, fill);
    full.setEnds(empty.ends());
    full.setSolid(full.ends().start, false);
    for (const CellId goal : full.ends().goals)
        full.setSolid(goal, false);
    return full;
}

Maze resized(const Maze &maze, int columns, int rows)
{
    const Grid &before = maze.grid();
    Maze result(resizedGrid(before, columns, rows), Maze::Fill::Empty);
    const Grid &grid = result.grid();
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        const CellId source = counterpart(grid, cell, before);
        if (source == NoCell)
            continue;
        if (grid.hasBlocks())
            result.setSolid(cell, maze.isSolid(source));
        else
            copyWalls(maze, source, result, cell);
        result.setCost(cell, maze.cost(source));
    }

    const auto move = [&](CellId end) {
        const CellId kept = counterpart(before, end, grid);
        return kept != NoCell ? kept : nearestFreeCell(result, before.geometry().centre(end));
    };
    result.setEnds(maze.ends().mapped(move));
    return result;
}

} // namespace mazewright
