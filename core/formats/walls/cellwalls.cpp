#include "formats/walls/cellwalls.h"

namespace mazewright {

CellWalls::CellWalls(qsizetype columns, qsizetype rows)
{
    checkGridSize("square", columns, rows);
    m_grid = Grid::create({"square", int(columns), int(rows)});
    m_walls.resize(m_grid->cellCount());
    m_isGiven.resize(m_grid->cellCount());
}

bool CellWalls::add(Position cell, SideSet walls)
{
    const CellId id = m_grid->cellAt(cell);
    const bool isNew = !m_isGiven[id];
    m_isGiven[id] = true;
    m_walls[id] = walls;
    return isNew;
}

std::optional<Position> CellWalls::firstMissing() const
{
    const auto missing = std::ranges::find(m_isGiven, false);
    if (missing == m_isGiven.end())
        return std::nullopt;
    return m_grid->position(CellId(missing - m_isGiven.begin()));
}

Maze CellWalls::toMaze(Notes &notes) const
{
    Maze maze(m_grid, Maze::Fill::Full);
    qsizetype oneSided = 0;
    for (CellId cell = 0; cell < m_grid->cellCount(); ++cell) {
        for (const Side side : SideSet::all(4) - m_walls[cell]) {
            const Wall twin =
                m_grid->innerSides(cell).has(side) ? m_grid->twin({cell, side}) : Wall{cell, side};
            if (m_walls[twin.cell].has(twin.side))
                ++oneSided;
            else
                maze.setOpen({cell, side}, true);
        }
    }
    if (oneSided > 0) {
        notes.push_back(
            Text::tr("walls that only one of their two cells has were taken as shut (%1 of them)")
                .arg(oneSided));
    }
    if (m_grid->rows() > 2
        && std::ranges::count(maze.openings(), East, &Wall::side) > m_grid->rows() / 4 + 1)
        notes.push_back(Text::tr("much of the right border is open, so the file may be cut short"));
    return maze;
}

SideSet wallsOf(const Maze &maze, Position cell)
{
    SideSet walls;
    for (const Side side : SideSet::all(4))
        walls.set(side, hasSquareWall(maze, cell.x, cell.y, side)
                            || !maze.grid().contains(maze.grid().cellAt(cell)));
    return walls;
}

} // namespace mazewright
