#include "reshape/blocklattice.h"

#include "base/error.h"
#include "reshape/ends.h"

namespace mazewright {
namespace {

/// Calls the function with the nine tiles of a cell, its walls and its posts.
template <class Function>
void forTilesAround(const Grid &tiles, Position cell, Function function)
{
    for (int y = 0; y < 3; ++y) {
        for (int x = 0; x < 3; ++x)
            function(tiles.cellAt({2 * cell.x + x, 2 * cell.y + y}));
    }
}

GridPtr tileGridOf(const Grid &cells)
{
    GridPtr tiles = Grid::create({"blocks", 2 * cells.columns() + 1, 2 * cells.rows() + 1});
    return cells.isMasked() ? tiles->withMask(tileMaskOf(cells, *tiles)) : tiles;
}

void checkLatticeTile(const Maze &blocks, Position tile)
{
    const Grid &grid = blocks.grid();
    const CellId id = grid.cellAt(tile);
    const bool isCell = tile.x % 2 == 1 && tile.y % 2 == 1;
    const bool isPost = tile.x % 2 == 0 && tile.y % 2 == 0;
    if (!(isCell && blocks.isSolid(id)) && !(isPost && blocks.isFree(id)))
        return;
    // A solid cell must be walled in, and a missing post must have no wall to hold.
    for (const Side side : grid.innerSides(id)) {
        if (blocks.isSolid(grid.neighbour({id, side})) == blocks.isSolid(id))
            continue;
        const Text message =
            isCell ? Text::tr("these blocks cannot become thin walls: tile %1,%2 is solid, but "
                              "tiles with two odd coordinates become the cells; erase it")
                   : Text::tr(
                         "these blocks cannot become thin walls: tile %1,%2 is free beside "
                         "a wall, but tiles with two even coordinates become the corners; fill it");
        throw Error(message.arg(tile.x).arg(tile.y));
    }
}

/// An even size has one column or row more than the lattice, which may only thicken the border.
void checkSpareTile(const Maze &blocks, Position tile, Side inward)
{
    const CellId id = blocks.grid().cellAt(tile);
    if (blocks.isFree(id) && blocks.passages(id) != SideSet::of(inward)) {
        throw Error(Text::tr("these blocks cannot become thin walls: with an even size the last "
                             "row or column must be border, but tile %1,%2 is free")
                        .arg(tile.x)
                        .arg(tile.y));
    }
}

void checkLattice(const Maze &blocks)
{
    const int columns = blocks.grid().columns();
    const int rows = blocks.grid().rows();
    if (columns < 3 || rows < 3)
        throw Error(Text::tr("blocks need at least 3 x 3 tiles to become thin walls"));
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x) {
            if (columns % 2 == 0 && x == columns - 1)
                checkSpareTile(blocks, {x, y}, West);
            else if (rows % 2 == 0 && y == rows - 1)
                checkSpareTile(blocks, {x, y}, North);
            else
                checkLatticeTile(blocks, {x, y});
        }
    }
}

} // namespace

Position tileOf(Position cell, Side side)
{
    constexpr std::array<Position, 4> offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return {tileOf(cell).x + offsets[side].x, tileOf(cell).y + offsets[side].y};
}

GridPtr cellGridOf(const Grid &tiles)
{
    GridPtr cells = Grid::create({"square", (tiles.columns() - 1) / 2, (tiles.rows() - 1) / 2});
    if (!tiles.isMasked())
        return cells;
    Mask mask(cells->cellCount());
    auto isInside = mask.begin();
    for (int y = 0; y < cells->rows(); ++y) {
        for (int x = 0; x < cells->columns(); ++x)
            *isInside++ = tiles.isSurrounded(tiles.cellAt(tileOf({x, y})));
    }
    return cells->withMask(std::move(mask));
}

Mask tileMaskOf(const Grid &cells, const Grid &tiles)
{
    Mask mask(tiles.cellCount());
    for (CellId cell = 0; cell < cells.cellCount(); ++cell) {
        if (cells.contains(cell))
            forTilesAround(tiles, cells.position(cell), [&](CellId tile) { mask[tile] = true; });
    }
    return mask;
}

Text whyNotBlocks(const Maze &maze)
{
    if (maze.hasRules() || maze.grid().floors() > 1)
        return Text::tr("blocks cannot hold floors or rules");
    if (!maze.grid().isLattice())
        return Text::tr("only a square maze can become blocks");
    if (maze.grid().isWoven())
        return Text::tr("blocks cannot show the crossings of a weave");
    return {};
}

Maze toBlocks(const Maze &thin)
{
    if (thin.grid().hasBlocks())
        return thin;
    if (const Text reason = whyNotBlocks(thin); !reason.isEmpty())
        throw Error(reason);

    const Grid &cells = thin.grid();
    const GridPtr tiles = tileGridOf(cells);
    std::vector<bool> solid(tiles->cellCount(), true);
    for (int y = 0; y < cells.rows(); ++y) {
        for (int x = 0; x < cells.columns(); ++x) {
            const CellId cell = cells.cellAt({x, y});
            solid[tiles->cellAt(tileOf({x, y}))] = !cells.contains(cell);
            for (const Side side : thin.passages(cell))
                solid[tiles->cellAt(tileOf({x, y}, side))] = false;
        }
    }
    for (const Wall opening : thin.openings())
        solid[tiles->cellAt(tileOf(cells.position(opening.cell), opening.side))] = false;

    Maze blocks(tiles, std::move(solid));
    const auto tileOfCell = [&](CellId cell) {
        return tiles->cellAt(tileOf(cells.position(cell)));
    };
    for (CellId cell = 0; thin.hasCosts() && cell < cells.cellCount(); ++cell)
        blocks.setCost(tileOfCell(cell), thin.cost(cell));
    blocks.setEnds(thin.ends().mapped(tileOfCell));
    return blocks;
}

Maze toThinWalls(const Maze &blocks)
{
    checkLattice(blocks);
    const Grid &tiles = blocks.grid();
    Maze thin(cellGridOf(tiles), Maze::Fill::Full);
    const Grid &cells = thin.grid();
    for (int y = 0; y < cells.rows(); ++y) {
        for (int x = 0; x < cells.columns(); ++x) {
            const CellId cell = cells.cellAt({x, y});
            const CellId tile = tiles.cellAt(tileOf({x, y}));
            for (const Side side : blocks.passages(tile))
                thin.setOpen({cell, side}, true);
            thin.setCost(cell, blocks.cost(tile));
        }
    }
    thin.setEnds(blocks.ends().mapped([&](CellId tile) {
        // A tile in the border of an outline has the outside on one hand, so look at both.
        const Point middle = tiles.geometry().centre(tile) * 0.5 - Point{0.25, 0.25};
        return nearestFreeCell(thin, middle);
    }));
    if (!blocks.ends().isGoal(blocks.ends().start))
        separateEnds(thin);
    return thin;
}

} // namespace mazewright
