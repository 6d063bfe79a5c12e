#include "formats/judging/inferends.h"

#include "formats/squarelayout.h"
#include "reshape/contest.h"

namespace mazewright {
namespace {

/// The cell of each gap in the border, in reading order. Free tiles side by side are one gap.
std::vector<CellId> gapCells(const Maze &maze, SideSet borders)
{
    const Grid &grid = maze.grid();
    std::vector<CellId> cells;
    for (const Wall opening : maze.openings()) {
        if (borders.has(opening.side))
            cells.push_back(opening.cell);
    }
    const auto isGap = [&](CellId tile) {
        return maze.isFree(tile) && !(grid.borderSides(tile) & borders).isEmpty();
    };
    for (CellId cell = 0; grid.hasBlocks() && cell < grid.cellCount(); ++cell) {
        if (isGap(cell) && !isGap(grid.neighbour({cell, North}))
            && !isGap(grid.neighbour({cell, West})))
            cells.push_back(cell);
    }
    return cells;
}

/// Blocks whose border is mostly free have no gaps to speak of.
bool hasTopAndBottomBorder(const Maze &maze)
{
    const Grid &grid = maze.grid();
    int solid = 0;
    for (int x = 0; x < grid.columns(); ++x)
        solid += int(maze.isSolid(x)) + int(maze.isSolid(grid.cellCount() - 1 - x));
    return !grid.hasBlocks() || solid > grid.columns();
}

bool takeGapsAsEnds(Maze &maze, Notes &notes)
{
    maze.setEnds(endsAtGaps(maze));
    if (maze.ends() == Ends())
        return false;
    notes.push_back(
        gapCells(maze, SideSet::all(4)).size() == 2
            ? Text::tr("no ends are marked, so the two gaps in the border were taken")
            : Text::tr("no ends are marked, so the gaps at the top and the bottom were taken"));
    return true;
}

/// The way in to a marked goal, or out from a marked start.
void takeLoneGapAsEnd(Maze &maze, Notes &notes)
{
    Ends ends = maze.ends();
    if ((ends.start == NoCell) == ends.goals.empty() || !hasTopAndBottomBorder(maze))
        return;
    const std::vector<CellId> gaps = gapCells(maze, SideSet::all(4));
    if (gaps.size() != 1 || ends.contains(gaps[0]))
        return;
    if (ends.start == NoCell)
        ends.start = gaps[0];
    else
        ends.goals = gaps;
    maze.setEnds(std::move(ends));
    notes.push_back(Text::tr("the one gap in the border was taken as the end that is not marked"));
}

} // namespace

Ends endsAtGaps(const Maze &maze)
{
    if (!hasTopAndBottomBorder(maze))
        return {};
    const std::vector<CellId> gaps = gapCells(maze, SideSet::all(4));
    if (gaps.size() <= 2)
        return gaps.size() == 2 ? Ends{gaps[0], {gaps[1]}} : Ends();
    // A side of the border is missing.
    const std::vector<CellId> top = gapCells(maze, SideSet::of(North));
    const std::vector<CellId> bottom = gapCells(maze, SideSet::of(South));
    return top.size() == 1 && bottom.size() == 1 ? Ends{top[0], bottom} : Ends();
}

Ends shownEnds(const Maze &maze)
{
    return maze.ends() == Ends() ? endsAtGaps(maze) : maze.ends();
}

void inferEnds(Maze &maze, Notes &notes)
{
    const Grid &grid = maze.grid();
    if (grid.hasBlocks())
        takeLoneGapAsEnd(maze, notes);
    Ends ends = maze.ends();
    if ((ends == Ends() && takeGapsAsEnds(maze, notes)) || grid.hasBlocks())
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

bool canSwapEnds(const Maze &maze)
{
    return maze.ends().start != NoCell && maze.ends().goals.size() == 1 && !maze.hasRules();
}

void swapEnds(Maze &maze)
{
    if (!canSwapEnds(maze))
        throw Error(Text::tr(
            "the ends can be swapped only if there is a start and one goal, and no rules"));
    maze.setEnds({maze.ends().goals.front(), {maze.ends().start}});
}

void noteUninferredEnds(const Maze &maze, Notes &notes)
{
    Maze unmarked = maze;
    unmarked.setEnds({});
    Notes assumptions;
    inferEnds(unmarked, assumptions);
    if (unmarked.ends().start != maze.ends().start
        || !std::ranges::is_permutation(unmarked.ends().goals, maze.ends().goals))
        noteLostEnds(maze, notes);
}

} // namespace mazewright
