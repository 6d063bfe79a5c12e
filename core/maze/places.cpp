#include "maze/places.h"

namespace mazewright {

Places::Places(Maze maze, std::vector<CellId> areaOf)
    : m_maze(std::move(maze))
    , m_areaOf(std::move(areaOf))
{
    for (CellId cell = 0; cell < m_areaOf.size(); ++cell) {
        if (!isInArea(cell))
            continue;
        // A tree has one passage for each cell but one, and every other passage closes a loop.
        m_innerLoops -= int(of(cell) != cell);
        for (const Side side : m_maze.passages(cell)) {
            const CellId next = m_maze.grid().neighbour({cell, side});
            if (of(next) == of(cell))
                m_innerLoops += int(next > cell);
            else
                m_behindDoors[of(cell)].push_back(of(next));
        }
    }
}

std::vector<CellId> Places::along(const std::vector<CellId> &path) const
{
    std::unordered_map<CellId, std::size_t> lastVisit;
    for (std::size_t index = 0; index < path.size(); ++index) {
        if (isInArea(path[index]))
            lastVisit[of(path[index])] = index;
    }
    std::vector<CellId> places;
    for (std::size_t index = 0; index < path.size(); ++index) {
        places.push_back(of(path[index]));
        if (isInArea(path[index]))
            index = lastVisit[places.back()];
    }
    return places;
}

Mask Places::areaCells() const
{
    Mask cells;
    for (const CellId area : m_areaOf)
        cells.push_back(area != NoCell);
    return cells;
}

} // namespace mazewright
