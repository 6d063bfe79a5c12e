#include "designchecks.h"

#include "design/sketch.h"
#include "maze/distances.h"

namespace mazewright {

Mask anySelection(const Grid &grid, Random &random)
{
    const Point centre = grid.geometry().centre(random.below(grid.cellCount()));
    const double radius = 1 + random.unit() * grid.geometry().bounds().width() / 2;
    Mask cells(grid.cellCount());
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        const bool isNear = distance(grid.geometry().centre(cell), centre) < radius;
        cells[cell] = grid.contains(cell) && isNear != random.chance(6);
    }
    return cells;
}

std::vector<CellId> anyPath(const Grid &grid, Random &random)
{
    std::vector<CellId> choices;
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        if (canBeOnPath(grid, cell))
            choices.push_back(cell);
    }
    std::vector<CellId> path;
    while (!choices.empty()) {
        path.push_back(choices[random.below(choices.size())]);
        choices.clear();
        for (const Side side : grid.innerSides(path.back())) {
            const CellId next = nextOnPath(grid, {path.back(), side});
            if (next != NoCell && std::ranges::count(path, next) == 0)
                choices.push_back(next);
        }
    }
    return path;
}

bool isSameCell(const Maze &one, const Maze &other, CellId cell)
{
    if (one.isSolid(cell) != other.isSolid(cell) || one.cost(cell) != other.cost(cell))
        return false;
    for (Side side = 0; !one.grid().hasBlocks() && side < one.grid().sideCount(cell); ++side) {
        if (one.isOpen({cell, side}) != other.isOpen({cell, side}))
            return false;
    }
    return true;
}

std::int64_t countDifferences(const Maze &one, const Maze &other)
{
    std::int64_t halves = 0;
    for (CellId cell = 0; cell < one.grid().cellCount(); ++cell) {
        halves += one.grid().hasBlocks()
                      ? 2 * int(one.isSolid(cell) != other.isSolid(cell))
                      : SideSet(one.passages(cell).bits() ^ other.passages(cell).bits()).size();
    }
    return halves / 2;
}

bool hasSecondSolution(const Maze &maze)
{
    const std::vector<CellId> path = shortestPath(maze);
    for (std::size_t index = 1; index < path.size(); ++index) {
        Maze barred = maze;
        barred.setOpen({path[index], *maze.grid().sideTowards(path[index], path[index - 1])},
                       false);
        barred.setSolid(path[index], true);
        if (!shortestPath(barred).empty())
            return true;
    }
    return false;
}

} // namespace mazewright
