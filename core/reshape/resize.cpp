#include "reshape/resize.h"

#include "base/error.h"
#include "reshape/ends.h"
#include "reshape/transplant.h"

namespace mazewright {
namespace {

GridPtr resizedGrid(const Grid &grid, int columns, int rows)
{
    if (grid.fitted())
        throw Error(Text::tr("cells that are cut to a shape cannot be added or taken away; "
                             "generate a new maze at that size"));
    GridPtr plain = Grid::create({grid.spec().id, columns, rows, grid.spec().seed, grid.floors()});
    if (!grid.isMasked())
        return plain;
    Mask mask(plain->cellCount());
    for (CellId cell = 0; cell < plain->cellCount(); ++cell)
        mask[cell] = grid.contains(counterpart(*plain, cell, grid));
    if (std::ranges::find(mask, true) == mask.end())
        throw Error(Text::tr("at this size nothing of the outline would be left"));
    return plain->withMask(std::move(mask));
}

/// Free tiles in a frame, or without one if it would leave no room.
Maze framedBlocks(const GridPtr &grid)
{
    std::vector<bool> solid(grid->cellCount());
    bool hasRoom = false;
    for (CellId tile = 0; tile < grid->cellCount(); ++tile) {
        solid[tile] = !grid->isSurrounded(tile);
        hasRoom |= !solid[tile];
    }
    return hasRoom ? Maze(grid, std::move(solid)) : Maze(grid, Maze::Fill::Empty);
}

} // namespace

Maze blankMaze(const GridPtr &grid, Maze::Fill fill)
{
    if (!grid->hasBlocks()) {
        Maze maze(grid, fill);
        placeEnds(maze, EndsPlacement::Standard);
        return maze;
    }
    Maze empty = framedBlocks(grid);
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
    return transplanted(maze, resizedGrid(maze.grid(), columns, rows), Maze::Fill::Empty);
}

} // namespace mazewright
