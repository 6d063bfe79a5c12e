#include "design/clip.h"

#include "base/error.h"
#include "design/selecting.h"
#include "maze/mirror.h"
#include "reshape/blocklattice.h"

namespace mazewright {
namespace {

void checkRearrangeable(const Grid &grid)
{
    if (const Text reason = whyNotRearrange(grid); !reason.isEmpty())
        throw Error(reason);
}

/// A maze of this size, each of whose cells is the source's at `sourceOf`, or masked for NoCell.
Maze gathered(const Maze &source, int columns, int rows,
              const std::function<CellId(Position)> &sourceOf,
              const std::function<Side(Side)> &sideFor)
{
    GridPtr grid = Grid::create({source.grid().spec().id, columns, rows});
    Mask mask(grid->cellCount());
    for (CellId cell = 0; cell < grid->cellCount(); ++cell)
        mask[cell] = source.grid().contains(sourceOf(grid->position(cell)));
    grid = grid->withMask(std::move(mask));

    Maze maze(grid, Maze::Fill::Full);
    Ends ends;
    for (CellId cell = 0; cell < grid->cellCount(); ++cell) {
        if (!grid->contains(cell))
            continue;
        const CellId from = sourceOf(grid->position(cell));
        maze.setSolid(cell, source.isSolid(from));
        maze.setCost(cell, source.cost(from));
        for (const Side side : SideSet::all(4))
            maze.setOpen({cell, sideFor(side)}, source.isOpen({from, side}));
        if (from == source.ends().start)
            ends.start = cell;
        if (source.ends().isGoal(from))
            ends.goals.push_back(cell);
    }
    maze.setEnds(std::move(ends));
    return maze;
}

} // namespace

Clip::Clip(const Maze &maze, const Mask &selection)
    : m_cells(maze)
{
    checkRearrangeable(maze.grid());
    const Rect box = boundsOf(maze.grid(), selection).value();
    m_origin = {int(box.left), int(box.top)};
    const auto sourceOf = [&](Position at) {
        const CellId cell = maze.grid().cellAt({m_origin.x + at.x, m_origin.y + at.y});
        return selection[cell] ? cell : NoCell;
    };
    m_cells = gathered(maze, int(box.width()), int(box.height()), sourceOf, std::identity());
    m_endsBefore = maze.ends();
    std::erase_if(m_endsBefore.goals, [&selection](CellId goal) { return !selection[goal]; });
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
    const bool isFlip = turn == Turn::FlipLeftRight || turn == Turn::FlipTopBottom;
    const auto sourceOf = [&](Position at) {
        const std::array<Position, 4> sources{{{columns() - 1 - at.x, at.y},
                                               {at.x, rows() - 1 - at.y},
                                               {at.y, rows() - 1 - at.x},
                                               {columns() - 1 - at.y, at.x}}};
        return m_cells.grid().cellAt(sources[int(turn)]);
    };
    const auto sideFor = [turn](Side side) {
        const std::array sides{4 - side, 6 - side, side + 1, side + 3};
        return sides[int(turn)] % 4;
    };
    Clip clip = *this;
    clip.m_cells = gathered(m_cells, isFlip ? columns() : rows(), isFlip ? rows() : columns(),
                            sourceOf, sideFor);
    clip.m_origin.x += (columns() - clip.columns()) / 2;
    clip.m_origin.y += (rows() - clip.rows()) / 2;
    return clip;
}

Position Clip::keptInside(const Grid &grid, Position corner) const
{
    const auto kept = [](int at, int spare) {
        return std::clamp(at, std::min(0, spare), std::max(0, spare));
    };
    return {kept(corner.x, grid.columns() - columns()), kept(corner.y, grid.rows() - rows())};
}

void Clip::forCellsAt(const Grid &grid, Position corner,
                      const std::function<void(CellId, CellId)> &visit) const
{
    for (int y = 0; y < rows(); ++y) {
        for (int x = 0; x < columns(); ++x) {
            const CellId own = m_cells.grid().cellAt({x, y});
            const CellId target = grid.cellAt({corner.x + x, corner.y + y});
            if (m_cells.grid().contains(own) && grid.contains(target))
                visit(own, target);
        }
    }
}

Mask Clip::paste(MazeEditor &editor, Position corner) const
{
    const Grid &grid = editor.maze().grid();
    Mask covered(grid.cellCount());
    Ends ends = editor.maze().ends();
    const Ends &carried = m_cells.ends();
    std::erase_if(ends.goals, [this](CellId goal) { return m_endsBefore.isGoal(goal); });
    forCellsAt(grid, corner, [&](CellId own, CellId target) {
        covered[target] = true;
        editor.setSolid(target, m_cells.isSolid(own));
        editor.setCost(target, m_cells.cost(own));
        for (const Side side : grid.innerSides(target))
            editor.setOpen({target, side}, m_cells.isOpen({own, side}));
        if (own == carried.start)
            ends.start = target;
        if (carried.isGoal(own))
            ends.goals.push_back(target);
    });
    editor.setEnds(ends.goals.empty() ? Ends{ends.start, editor.maze().ends().goals} : ends);
    return covered;
}

} // namespace mazewright
