#pragma once

#include "formats/format.h"

namespace mazewright {

/// Gathers a maze from formats that give all four walls of each cell, so each inner wall twice.
class CellWalls
{
public:
    /// Throws Error past the limit of square grids.
    CellWalls(qsizetype columns, qsizetype rows);

    /// False if the cell was given before.
    bool add(Position cell, SideSet walls);
    /// The first cell in reading order that has not been given.
    std::optional<Position> firstMissing() const;
    const Grid &grid() const { return *m_grid; }
    SideSet at(CellId cell) const { return m_walls[cell]; }
    /// A wall that only one of its cells has is shut, and noted.
    Maze toMaze(Notes &notes) const;

private:
    GridPtr m_grid;
    std::vector<SideSet> m_walls;
    std::vector<bool> m_isGiven;
};

/// The shut sides of a square cell.
SideSet wallsOf(const Maze &maze, Position cell);

} // namespace mazewright
