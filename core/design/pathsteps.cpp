#include "design/pathsteps.h"

#include "design/sketch.h"
#include "generators/regions.h"

namespace mazewright {

bool hasPassage(const Maze &maze, Wall wall)
{
    return maze.passages(wall.cell).has(wall.side);
}

void setPassage(Maze &maze, Wall wall, bool open)
{
    if (maze.grid().hasBlocks())
        maze.setSolid(maze.grid().neighbour(wall), !open);
    else
        maze.setOpen(wall, open);
}

std::vector<CellId> joinedBy(const Maze &maze, Wall wall)
{
    const CellId next = maze.grid().neighbour(wall);
    if (!maze.grid().hasBlocks())
        return {wall.cell, next};
    std::vector<CellId> cells;
    for (const Side side : maze.grid().innerSides(next)) {
        if (const CellId beside = maze.grid().neighbour({next, side}); maze.isFree(beside))
            cells.push_back(beside);
    }
    return cells;
}

void openUnlessLoop(Maze &maze, Wall wall, DisjointSets &sets)
{
    std::vector<CellId> leaders = joinedBy(maze, wall);
    for (CellId &cell : leaders)
        cell = sets.leader(cell);
    std::ranges::sort(leaders);
    if (std::ranges::adjacent_find(leaders) != leaders.end())
        return;
    for (const CellId leader : leaders)
        sets.join(maze.grid().neighbour(wall), leader);
    setPassage(maze, wall, true);
}

DisjointSets branchesOf(Maze maze, const std::vector<CellId> &path, const Places &rooms)
{
    for (std::size_t index = 1; index < path.size(); ++index) {
        if (rooms.of(path[index]) == rooms.of(path[index - 1]))
            continue;
        setPassage(maze, {path[index], *sideOnPath(maze.grid(), path[index], path[index - 1])},
                   false);
    }
    return Regions(maze).sets;
}

} // namespace mazewright
