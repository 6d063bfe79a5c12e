#pragma once

#include "maze/maze.h"

#include <unordered_map>

namespace mazewright {

/// A maze as a graph in which some areas count as one cell. A place is such an area or any other
/// cell, and goes by the id of one of its cells.
class Places
{
public:
    /// `areaOf` gives each cell of an area the area's id, and the others NoCell. Empty if there are
    /// no areas.
    explicit Places(Maze maze, std::vector<CellId> areaOf = {});

    const Maze &maze() const { return m_maze; }
    bool hasAreas() const { return !m_areaOf.empty(); }
    bool isInArea(CellId cell) const { return hasAreas() && m_areaOf[cell] != NoCell; }
    CellId of(CellId cell) const { return isInArea(cell) ? m_areaOf[cell] : cell; }
    /// Empty if there are no areas.
    Mask areaCells() const;
    /// The loops of the maze that lie within one area.
    std::int64_t innerLoops() const { return m_innerLoops; }

    /// Calls the function with the place behind each passage out of this one.
    template <class Function>
    void forEachNext(CellId place, Function visit) const
    {
        if (!isInArea(place)) {
            m_maze.forEachJoined(place, [&](CellId next) { visit(of(next)); });
        } else if (const auto doors = m_behindDoors.find(place); doors != m_behindDoors.end()) {
            for (const CellId next : doors->second)
                visit(next);
        }
    }

    /// The places on a path, each once. A way out of an area and back into it is left out.
    std::vector<CellId> along(const std::vector<CellId> &path) const;

private:
    Maze m_maze;
    std::vector<CellId> m_areaOf;
    std::unordered_map<CellId, std::vector<CellId>> m_behindDoors;
    std::int64_t m_innerLoops = 0;
};

} // namespace mazewright
