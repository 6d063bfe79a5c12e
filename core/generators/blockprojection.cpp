#include "generators/blockprojection.h"

#include "reshape/blocklattice.h"

namespace mazewright {
namespace {

/// The four tiles that a cell decides: its own, its east and south walls and the post between them.
/// Calls the function with each tile and whether it is free.
template <class Function>
void forOwnTiles(const Maze &thin, Position at, int tileColumns, Function function)
{
    const Grid &cells = thin.grid();
    const CellId cell = at.y * cells.columns() + at.x;
    const SideSet open = thin.passages(cell);
    const bool isInRoom = open.has(East) && open.has(South) && thin.passages(cell + 1).has(South)
                          && thin.passages(cell + cells.columns()).has(East);
    const bool standsAlone = cells.innerSides(cell).isEmpty() && cells.contains(cell);

    const CellId tile = tileOf(at).y * tileColumns + tileOf(at).x;
    function(tile, !open.isEmpty() || standsAlone);
    function(tile + 1, open.has(East));
    function(tile + tileColumns, open.has(South));
    function(tile + tileColumns + 1, isInRoom);
}

} // namespace

BlockProjection::BlockProjection(const Board &board, GridPtr tiles)
    : m_board(board)
    , m_maze(std::move(tiles), Maze::Fill::Full)
{
    m_overlay.marks.resize(m_maze.grid().cellCount());
    update(ChangeSet::everything());
}

Maze BlockProjection::project(const Maze &thin, const GridPtr &tiles)
{
    std::vector<bool> solid(tiles->cellCount(), true);
    for (int y = 0; y < thin.grid().rows(); ++y) {
        for (int x = 0; x < thin.grid().columns(); ++x) {
            forOwnTiles(thin, {x, y}, tiles->columns(),
                        [&solid](CellId tile, bool isFree) { solid[tile] = !isFree; });
        }
    }
    return {tiles, std::move(solid)};
}

ChangeSet BlockProjection::update(const ChangeSet &cells)
{
    const Maze &thin = m_board.maze();
    const Grid &tiles = m_maze.grid();
    const CellId current = m_board.overlay().current;
    m_overlay.counters = m_board.overlay().counters;
    m_overlay.current =
        current == NoCell ? NoCell : tiles.cellAt(tileOf(thin.grid().position(current)));

    if (cells.isEverything()) {
        m_maze = project(thin, m_maze.sharedGrid());
        for (CellId cell = 0; cell < thin.grid().cellCount(); ++cell)
            markTiles(cell);
        return cells;
    }

    ChangeSet changed;
    for (const CellId cell : cells.cells()) {
        // The cells to the north and west own the tiles that this one shares with them.
        const Position at = thin.grid().position(cell);
        for (int y = std::max(at.y - 1, 0); y <= at.y; ++y) {
            for (int x = std::max(at.x - 1, 0); x <= at.x; ++x) {
                forOwnTiles(thin, {x, y}, tiles.columns(), [&](CellId tile, bool isFree) {
                    m_maze.setSolid(tile, !isFree);
                    changed.add(tile);
                });
                markTiles(thin.grid().cellAt({x, y}));
            }
        }
    }
    return changed;
}

// A passage between two marks takes the more settled one, so the stack never bleeds into a branch.
void BlockProjection::markTiles(CellId cell)
{
    const Maze &thin = m_board.maze();
    const int columns = thin.grid().columns();
    const int tileColumns = m_maze.grid().columns();
    const CellId tile = (2 * (cell / columns) + 1) * tileColumns + 2 * (cell % columns) + 1;
    const Mark mark = m_board.mark(cell);
    const auto towards = [&](Side side, CellId next) {
        return thin.passages(cell).has(side) ? std::min(mark, m_board.mark(next)) : Mark::None;
    };
    m_overlay.marks[tile] = mark;
    m_overlay.marks[tile + 1] = towards(East, cell + 1);
    m_overlay.marks[tile + tileColumns] = towards(South, cell + columns);
    m_overlay.marks[tile + tileColumns + 1] =
        m_maze.isSolid(tile + tileColumns + 1) ? Mark::None : mark;
}

} // namespace mazewright
