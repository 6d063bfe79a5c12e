#include "reshape/moveends.h"

#include "reshape/ends.h"
#include "reshape/gates.h"

namespace mazewright {
namespace {

/// Fills the gap that an end leaves in a frame of blocks.
///
/// A drawn maze need not have a frame, and shutGatesOf() takes any blind alley that ends at the
/// border for a gap. So a passage along the border is left alone, and if filling the whole gap
/// would bury an end, only its outermost tile is filled.
void fillGapAt(Maze &maze, CellId cell, const Ends &staying)
{
    const SideSet border = maze.grid().borderSides(cell);
    if (!border.isEmpty() && maze.passages(cell).isEmpty())
        maze.setSolid(cell, true);
    if (border.size() != 1 || openGatesOf(maze, cell).isEmpty())
        return;
    Maze filled = maze;
    shutGatesOf(filled, cell);
    const auto isBuried = [&](CellId end) { return maze.isFree(end) && !filled.isFree(end); };
    if (isBuried(staying.start) || std::ranges::any_of(staying.goals, isBuried))
        maze.setSolid(cell, true);
    else
        maze = std::move(filled);
}

} // namespace

void openBorderAt(Maze &maze, CellId cell)
{
    const Grid &grid = maze.grid();
    const auto isShut = [&] {
        return grid.hasBlocks() ? maze.isSolid(cell) : openGatesOf(maze, cell).isEmpty();
    };
    if (grid.borderSides(cell).isEmpty() || !isShut())
        return;
    enterAt(maze, cell);
    // That knows only the largest piece.
    if (const std::vector<Gate> gates = isShut() ? gatesThrough(maze, cell) : std::vector<Gate>();
        !gates.empty())
        openGate(maze, gates.front());
}

Ends keptApart(const Ends &before, Ends wanted)
{
    if (!wanted.isGoal(wanted.start) || before.start == NoCell || before.goals.empty())
        return wanted;
    if (wanted.goals == before.goals)
        std::ranges::replace(wanted.goals, wanted.start, before.start);
    else if (wanted.start == before.start && wanted.goals.size() == 1)
        wanted.start = before.goals.front();
    return wanted;
}

std::vector<CellId> moveEnds(Maze &maze, const Ends &wanted, EndsFit fit)
{
    const Ends before = maze.ends();
    std::vector<CellId> left = before.goals;
    left.insert(left.begin(), before.start);
    std::erase_if(left, [&wanted](CellId cell) { return wanted.contains(cell); });
    for (const CellId cell : left) {
        if (fit == EndsFit::Exactly && maze.grid().hasBlocks())
            fillGapAt(maze, cell, wanted);
        else
            shutGatesOf(maze, cell);
    }

    std::vector<CellId> passedOver;
    maze.setEnds(wanted.mapped([&](CellId cell) {
        if (before.contains(cell))
            return cell;
        if (fit == EndsFit::Exactly) {
            openBorderAt(maze, cell);
            maze.setSolid(cell, false);
            return cell;
        }
        const CellId entered = enterAt(maze, cell);
        if (entered != cell)
            passedOver.push_back(cell);
        return entered;
    }));
    return passedOver;
}

} // namespace mazewright
