#include "inferends.h"

namespace mazewright {
namespace {

/// The cell of each gap in the border, in reading order.
std::vector<CellId> gapCells(const Maze &maze)
{
    const Grid &grid = maze.grid();
    std::vector<CellId> cells;
    for (const Wall opening : maze.openings())
        cells.push_back(opening.cell);
    for (CellId cell = 0; grid.hasBlocks() && cell < grid.cellCount(); ++cell) {
        if (maze.isFree(cell) && !grid.borderSides(cell).isEmpty())
            cells.push_back(cell);
    }
    return cells;
}

std::vector<CellId> centreCells(const Grid &grid)
{
    std::vector<CellId> cells;
    for (int y = (grid.rows() - 1) / 2; y <= grid.rows() / 2; ++y) {
        for (int x = (grid.columns() - 1) / 2; x <= grid.columns() / 2; ++x)
            cells.push_back(grid.cellAt({x, y}));
    }
    return cells;
}

} // namespace

void inferEnds(Maze &maze, Notes &notes)
{
    const Grid &grid = maze.grid();
    Ends ends = maze.ends();
    if (ends.start == NoCell && ends.goals.empty()) {
        if (const std::vector<CellId> gaps = gapCells(maze); gaps.size() == 2) {
            maze.setEnds({gaps[0], {gaps[1]}});
            notes.push_back(
                Text::tr("no ends are marked, so the two gaps in the border were taken"));
            return;
        }
    }
    if (grid.hasBlocks())
        return;
    if (ends.start == NoCell) {
        ends.start = grid.cellAt({0, grid.rows() - 1});
        notes.push_back(Text::tr("no start is marked, so the bottom left cell was taken"));
    }
    if (ends.goals.empty()) {
        ends.goals = centreCells(grid);
        notes.push_back(Text::tr("no goal is marked, so the centre was taken"));
    }
    maze.setEnds(std::move(ends));
}

} // namespace mazewright
