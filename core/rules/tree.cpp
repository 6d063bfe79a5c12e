#include "rules/tree.h"

namespace mazewright {

Tree::Tree(const Maze &maze)
    : cells{maze.ends().start}
    , parent(maze.grid().cellCount(), NoCell)
    , depth(parent.size())
    , children(parent.size())
    , junction(parent.size())
{
    const std::set<Passage> &arrows = maze.rules().arrows;
    parent[cells.front()] = cells.front();
    cells.reserve(parent.size());
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const CellId cell = cells[index];
        maze.forEachJoined(cell, [&](CellId next) {
            if (has(next) || arrows.contains({cell, next}) || arrows.contains({next, cell}))
                return;
            parent[next] = cell;
            depth[next] = depth[cell] + 1;
            ++children[cell];
            cells.push_back(next);
        });
    }
    if (const CellId goal = maze.ends().goals.front(); has(goal))
        way = pathBetween(cells.front(), goal);
    for (const CellId cell : cells)
        junction[cell] = depth[cell] < std::ssize(way) && way[depth[cell]] == cell
                             ? depth[cell]
                             : junction[parent[cell]];
}

std::vector<CellId> Tree::pathBetween(CellId one, CellId other) const
{
    std::vector<CellId> path{one};
    std::vector<CellId> back{other};
    while (path.back() != back.back()) {
        std::vector<CellId> &deeper = depth[path.back()] > depth[back.back()] ? path : back;
        deeper.push_back(parent[deeper.back()]);
    }
    path.insert(path.end(), back.rbegin() + 1, back.rend());
    return path;
}

} // namespace mazewright
