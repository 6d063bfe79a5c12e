#include "design/clip.h"

#include "base/error.h"
#include "design/selecting.h"
#include "maze/mirror.h"
#include "reshape/blocklattice.h"
#include "reshape/gates.h"
#include "reshape/moveends.h"

namespace mazewright {
namespace {

void checkRearrangeable(const Grid &grid)
{
    if (const Text reason = whyNotRearrange(grid); !reason.isEmpty())
        throw Error(reason);
}

/// What each side of a cell becomes.
using SideMap = std::array<Side, 4>;

template <class Visit>
void forPositions(int columns, int rows, Visit visit)
{
    CellId cell = 0;
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x)
            visit(cell++, Position{x, y});
    }
}

template <class SourceOf>
Maze gatheredBlocks(const Maze &source, const GridPtr &grid, SourceOf sourceOf)
{
    std::vector<bool> solid(grid->cellCount());
    forPositions(grid->columns(), grid->rows(), [&](CellId cell, Position at) {
        solid[cell] = grid->contains(cell) && source.isSolid(sourceOf(at));
    });
    return {grid, std::move(solid)};
}

/// Each cell's passages are written without a look at its neighbours, which is several times
/// quicker. The two cells of a passage still agree, since they did in the source and are neighbours
/// here as they were there. A passage to a cell that is left behind becomes an opening.
template <class SourceOf>
Maze gatheredWalls(const Maze &source, const GridPtr &grid, SourceOf sourceOf, const SideMap &sides)
{
    std::array<SideSet, 16> turned{};
    for (unsigned bits = 0; bits < turned.size(); ++bits) {
        for (const Side side : SideSet(bits))
            turned[bits].set(sides[side]);
    }
    Maze maze(grid, Maze::Fill::Full);
    SideSet *const passages = maze.editPassages();
    forPositions(grid->columns(), grid->rows(), [&](CellId cell, Position at) {
        if (!grid->contains(cell))
            return;
        const CellId from = sourceOf(at);
        const SideSet inner = grid->innerSides(cell);
        passages[cell] = turned[source.passages(from).bits()] & inner;
        for (Side side = 0; inner != SideSet::all(4) && side < 4; ++side) {
            if (!inner.has(sides[side]))
                maze.setOpen({cell, sides[side]}, source.isOpen({from, side}));
        }
    });
    return maze;
}

/// A maze of this size, each of whose cells is the source's at `sourceOf`, or masked for NoCell.
template <class SourceOf>
Maze gathered(const Maze &source, int columns, int rows, SourceOf sourceOf, const SideMap &sides)
{
    GridPtr grid = Grid::create({source.grid().spec().id, columns, rows});
    Mask mask(grid->cellCount(), true);
    bool isWhole = true;
    Ends ends;
    forPositions(columns, rows, [&](CellId cell, Position at) {
        const CellId from = sourceOf(at);
        if (!source.grid().contains(from)) {
            mask[cell] = false;
            isWhole = false;
            return;
        }
        if (from == source.ends().start)
            ends.start = cell;
        if (source.ends().isGoal(from))
            ends.goals.push_back(cell);
    });
    if (!isWhole)
        grid = grid->withMask(std::move(mask));

    Maze maze = grid->hasBlocks() ? gatheredBlocks(source, grid, sourceOf)
                                  : gatheredWalls(source, grid, sourceOf, sides);
    forPositions(columns, source.hasCosts() ? rows : 0, [&](CellId cell, Position at) {
        if (grid->contains(cell))
            maze.setCost(cell, source.cost(sourceOf(at)));
    });
    maze.setEnds(std::move(ends));
    return maze;
}

/// Gives the target the cell's cost, and its block or its inner walls.
void copyCell(const Maze &source, CellId cell, Maze &maze, CellId target)
{
    maze.setCost(target, source.cost(cell));
    if (maze.grid().hasBlocks()) {
        maze.setSolid(target, source.isSolid(cell));
        return;
    }
    SideSet open = source.passages(cell);
    for (const Side side : SideSet::all(4) - source.grid().innerSides(cell))
        open.set(side, source.isOpen({cell, side}));
    const SideSet different(open.bits() ^ maze.passages(target).bits());
    for (const Side side : different &maze.grid().innerSides(target))
        maze.setOpen({target, side}, open.has(side));
}

} // namespace

Clip::Clip(const Maze &maze, const Mask &selection)
    : Clip(maze, selection, boundsOf(maze.grid(), selection).value())
{}

Clip::Clip(const Maze &maze, const Mask &selection, const Rect &bounds)
    : m_cells(maze)
    , m_origin{int(bounds.left), int(bounds.top)}
    , m_endsBefore(maze.ends())
{
    const Grid &grid = maze.grid();
    checkRearrangeable(grid);
    const auto sourceOf = [&](Position at) {
        const CellId cell = (m_origin.y + at.y) * grid.columns() + m_origin.x + at.x;
        return selection[cell] ? cell : NoCell;
    };
    m_cells = gathered(maze, int(bounds.width()), int(bounds.height()), sourceOf,
                       {North, East, South, West});

    if (m_cells.ends().start == NoCell)
        m_endsBefore.start = NoCell;
    std::erase_if(m_endsBefore.goals, [&selection](CellId goal) { return !selection[goal]; });
    const auto isShutIn = [&](CellId end) {
        return !grid.borderSides(end).isEmpty() && openGatesOf(maze, end).isEmpty();
    };
    m_hasShutInEnd =
        isShutIn(m_endsBefore.start) || std::ranges::any_of(m_endsBefore.goals, isShutIn);
}

Clip::Clip(const Maze &cells, const Grid &target)
    : m_cells(cells)
{
    checkRearrangeable(cells.grid());
    checkRearrangeable(target);
    if (cells.grid().hasBlocks() != target.hasBlocks())
        m_cells = target.hasBlocks() ? toBlocks(cells) : toThinWalls(cells);
    m_cells.setEnds({});
}

Clip Clip::turned(Turn turn) const
{
    // Where the first cell comes from, and how far on in the source a step right or down leads.
    struct Scan
    {
        int first;
        int right;
        int down;
        SideMap sides;
    };
    const int width = columns();
    const int lastRow = (rows() - 1) * width;
    const std::array<Scan, 4> scans{{{width - 1, -1, width, {North, West, South, East}},
                                     {lastRow, 1, -width, {South, East, North, West}},
                                     {lastRow, -width, 1, {East, South, West, North}},
                                     {width - 1, width, -1, {West, North, East, South}}}};
    const Scan scan = scans[int(turn)];
    const auto sourceOf = [scan](Position at) {
        return CellId(scan.first + at.x * scan.right + at.y * scan.down);
    };
    const bool isFlip = turn == Turn::FlipLeftRight || turn == Turn::FlipTopBottom;
    Clip clip = *this;
    clip.m_cells = gathered(m_cells, isFlip ? columns() : rows(), isFlip ? rows() : columns(),
                            sourceOf, scan.sides);
    clip.m_origin.x += (columns() - clip.columns()) / 2;
    clip.m_origin.y += (rows() - clip.rows()) / 2;
    return clip;
}

void Clip::forCellsAt(const Grid &grid, Position corner,
                      const std::function<void(CellId, CellId)> &visit) const
{
    forPositions(columns(), rows(), [&](CellId own, Position at) {
        const CellId target = grid.cellAt({corner.x + at.x, corner.y + at.y});
        if (m_cells.grid().contains(own) && grid.contains(target))
            visit(own, target);
    });
}

Mask Clip::paste(Maze &maze, Position corner) const
{
    Mask covered(maze.grid().cellCount());
    Ends ends = maze.ends();
    const Ends &carried = m_cells.ends();
    std::vector<std::pair<CellId, CellId>> landed;
    std::erase_if(ends.goals, [this](CellId goal) { return m_endsBefore.isGoal(goal); });
    forCellsAt(maze.grid(), corner, [&](CellId own, CellId target) {
        covered[target] = true;
        copyCell(m_cells, own, maze, target);
        if (!carried.contains(own))
            return;
        landed.emplace_back(own, target);
        if (own == carried.start)
            ends.start = target;
        if (carried.isGoal(own))
            ends.goals.push_back(target);
    });
    maze.setEnds(ends.goals.empty() ? Ends{ends.start, maze.ends().goals} : ends);
    // On blocks an opening is a tile, and has moved with the rest.
    if (!maze.grid().hasBlocks())
        carryOpenings(maze, landed);
    return covered;
}

// As moveEnds() does, but an opening turns with its cell where it can, so that flipping a maze
// twice gives it back. All are shut before any is opened, since the ends may have changed places.
void Clip::carryOpenings(Maze &maze, const std::vector<std::pair<CellId, CellId>> &landed) const
{
    std::vector<CellId> left = m_endsBefore.goals;
    left.push_back(m_endsBefore.start);
    for (const CellId cell : left) {
        if (!maze.ends().contains(cell)
            || std::ranges::count(landed, cell, &std::pair<CellId, CellId>::second) > 0)
            shutGatesOf(maze, cell);
    }
    for (const auto &[own, target] : landed) {
        for (const Side side : maze.grid().borderSides(target)) {
            if (m_cells.isOpen({own, side}))
                maze.setOpen({target, side}, true);
        }
        if (!m_hasShutInEnd)
            openBorderAt(maze, target);
    }
}

Position keptInside(const Grid &grid, Position corner, int columns, int rows)
{
    const auto kept = [](int at, int spare) {
        return std::clamp(at, std::min(0, spare), std::max(0, spare));
    };
    return {kept(corner.x, grid.columns() - columns), kept(corner.y, grid.rows() - rows)};
}

} // namespace mazewright
