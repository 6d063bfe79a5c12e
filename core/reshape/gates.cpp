#include "reshape/gates.h"

#include "grid/fittedgeometry.h"
#include "maze/pieces.h"

namespace mazewright {
namespace {

/// The walls of a piece that can be reached from beyond the grid without crossing that piece.
///
/// A border wall may face the outside or a hole, and nothing near it tells which. So this floods
/// inwards from the rim of the unmasked grid, through every cell that is not in the piece. A wall
/// that the flood runs into is an outer one; the piece shields its holes, so theirs are never met.
std::vector<Wall> outerWallsOf(const Grid &grid, const Mask &piece)
{
    const GridPtr whole = grid.withMask({});
    std::vector<Wall> walls;
    std::vector<bool> isOutside(grid.cellCount());
    std::vector<CellId> pending;
    const auto arriveAt = [&](Wall wall) {
        if (piece[wall.cell]) {
            walls.push_back(wall);
        } else if (!isOutside[wall.cell]) {
            isOutside[wall.cell] = true;
            pending.push_back(wall.cell);
        }
    };
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        for (const Side side : SideSet::all(whole->sideCount(cell)) - whole->innerSides(cell))
            arriveAt({cell, side});
    }
    whole->withAdjacency([&](const auto &adjacency) {
        const auto isUnseen = [&isOutside](CellId cell) { return !isOutside[cell]; };
        while (!pending.empty()) {
            const CellId cell = pending.back();
            pending.pop_back();
            for (const Side side : adjacency.sidesWhere(cell, whole->innerSides(cell), isUnseen))
                arriveAt({adjacency.neighbour(cell, side), adjacency.backSide(cell, side)});
        }
    });
    // Crossings can part a piece from cells of the mask, and those walls are not border.
    std::erase_if(walls, [&](Wall wall) { return !grid.borderSides(wall.cell).has(wall.side); });
    std::ranges::sort(walls);
    return walls;
}

Side oppositeOf(Side side)
{
    return side ^ 2;
}

/// Digs straight in from the border to a free tile, with blocks on either hand all the way.
std::optional<Gate> digGate(const Maze &maze, Wall wall)
{
    const Grid &grid = maze.grid();
    Gate gate{wall, wall.cell};
    for (; grid.contains(gate.inner) && maze.isSolid(gate.inner); ++gate.depth) {
        for (const Side hand : {(wall.side + 1) % 4, (wall.side + 3) % 4}) {
            const CellId beside = grid.neighbour({gate.inner, hand});
            if (beside == NoCell || !maze.isSolid(beside))
                return std::nullopt;
        }
        gate.inner = grid.neighbour({gate.inner, oppositeOf(wall.side)});
    }
    return gate.inner == NoCell ? std::nullopt : std::optional(gate);
}

} // namespace

LargestPiece::LargestPiece(const Maze &maze)
    : m_maze(maze)
{
    const Grid &grid = maze.grid();
    const Pieces pieces(maze.sharedGrid());
    CellId first = pieces.firstOfLargest();
    if (grid.hasBlocks()) {
        const Pieces regions(maze);
        first = regions.firstOfLargest();
        m_cells = regions.around(first);
        m_outerWalls = outerWallsOf(grid, pieces.around(first));
    } else {
        m_cells = pieces.around(first);
        m_outerWalls = outerWallsOf(grid, m_cells);
    }
    // Few fitted cells have a gate, so those say little of where the rest lie.
    m_bounds = grid.fitted() ? grid.geometry().bounds() : grid.geometry().cellBounds(first);
    for (const Wall wall : m_outerWalls)
        m_bounds = m_bounds.including(grid.geometry().cellBounds(wall.cell));
}

std::vector<Gate> LargestPiece::gates() const
{
    std::vector<Gate> gates;
    for (const Wall wall : m_outerWalls) {
        if (const std::optional<Gate> gate = digGate(m_maze, wall); gate && contains(gate->inner))
            gates.push_back(*gate);
    }
    return gates;
}

std::vector<Gate> gatesThrough(const Maze &maze, CellId cell)
{
    std::vector<Gate> gates;
    for (const Wall wall : outerWallsOf(maze.grid(), Pieces(maze.sharedGrid()).around(cell))) {
        if (const std::optional<Gate> gate = wall.cell == cell ? digGate(maze, wall) : std::nullopt)
            gates.push_back(*gate);
    }
    return gates;
}

void openGate(Maze &maze, const Gate &gate)
{
    maze.setOpen(gate.wall, true);
    for (CellId tile = gate.wall.cell; tile != gate.inner;
         tile = maze.grid().neighbour({tile, oppositeOf(gate.wall.side)}))
        maze.setSolid(tile, false);
}

SideSet openGatesOf(const Maze &maze, CellId cell)
{
    SideSet open;
    for (const Side side : maze.grid().borderSides(cell)) {
        open.set(side, maze.grid().hasBlocks()
                           ? maze.passages(cell) == SideSet::of(oppositeOf(side))
                           : maze.isOpen({cell, side}));
    }
    return open;
}

void shutGatesOf(Maze &maze, CellId cell)
{
    const Grid &grid = maze.grid();
    for (const Side side : openGatesOf(maze, cell)) {
        maze.setOpen({cell, side}, false);
        const Side inward = oppositeOf(side);
        // Fills the gap as far as the first tile that is a cell of the generators' lattice.
        for (CellId tile = cell; grid.hasBlocks() && maze.passages(tile) == SideSet::of(inward);
             tile = grid.neighbour({tile, inward})) {
            const Position at = grid.position(tile);
            if (tile != cell && at.x % 2 == 1 && at.y % 2 == 1)
                break;
            maze.setSolid(tile, true);
        }
    }
}

Rect boxOutside(const Edge &edge, double halfWidth, double gap)
{
    const Point outward = edge.outward();
    const double away = gap + halfWidth * (std::abs(outward.x) + std::abs(outward.y));
    return Rect::around(edge.middle() + outward * away).grown(halfWidth);
}

bool isClearOfCells(const Grid &grid, const Rect &box)
{
    if (grid.fitted())
        return !grid.fitted()->covers(box);
    const Geometry &geometry = grid.geometry();
    for (const CellId cell : geometry.cellsIn(box)) {
        for (Side side = 0; grid.contains(cell) && side < grid.sideCount(cell); ++side) {
            const Edge edge = geometry.edge({cell, side});
            if (box.contains(edge.from) || box.contains(edge.nearestTo(box.centre())))
                return false;
        }
    }
    return !grid.contains(geometry.cellAt(box.centre()));
}

} // namespace mazewright
