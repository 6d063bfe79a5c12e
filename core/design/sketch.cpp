#include "design/sketch.h"

#include "reshape/transplant.h"

namespace mazewright {

Sketch::Sketch(GridPtr grid, std::vector<CellId> path, Mask locked)
    : m_grid(std::move(grid))
{
    std::vector<bool> isOnPath(path.empty() ? 0 : m_grid->cellCount());
    std::size_t length = 0;
    for (; length < path.size(); ++length) {
        const CellId cell = path[length];
        if (!canBeOnPath(*m_grid, cell) || isOnPath[cell]
            || (length > 0 && !sideOnPath(*m_grid, path[length - 1], cell)))
            break;
        isOnPath[cell] = true;
    }
    path.resize(length < 2 ? 0 : length);
    m_path.edit() = std::move(path);

    bool locksAny = false;
    for (CellId cell = 0; cell < locked.size(); ++cell) {
        locked[cell] = locked[cell] && m_grid->contains(cell);
        locksAny |= locked[cell];
    }
    if (locksAny)
        m_locked.edit() = std::move(locked);
}

Sketch Sketch::on(const GridPtr &grid) const
{
    if (grid == m_grid)
        return *this;
    if (isEmpty() || grid->spec().id != m_grid->spec().id
        || grid->spec().seed != m_grid->spec().seed)
        return {};

    std::vector<CellId> movedPath = path();
    for (CellId &cell : movedPath)
        cell = counterpart(*m_grid, cell, *grid);
    Mask movedLocks(locked().empty() ? 0 : grid->cellCount());
    for (CellId cell = 0; cell < locked().size(); ++cell) {
        const CellId moved = locked()[cell] ? counterpart(*m_grid, cell, *grid) : NoCell;
        if (moved != NoCell)
            movedLocks[moved] = true;
    }
    return {grid, std::move(movedPath), std::move(movedLocks)};
}

bool Sketch::hasSameLocks(const Sketch &other) const
{
    // Masks are compared bit by bit but hashed word by word, which tells huge ones apart at once.
    const std::hash<Mask> hash;
    return &locked() == &other.locked()
           || (hash(locked()) == hash(other.locked()) && locked() == other.locked());
}

bool Sketch::operator==(const Sketch &other) const
{
    return m_path == other.m_path && hasSameLocks(other);
}

bool canBeOnPath(const Grid &grid, CellId cell)
{
    if (!grid.contains(cell) || !grid.hasBlocks())
        return grid.contains(cell);
    const Position at = grid.position(cell);
    return at.x % 2 == 1 && at.y % 2 == 1 && grid.isSurrounded(cell);
}

CellId nextOnPath(const Grid &grid, Wall wall)
{
    CellId next = grid.neighbour(wall);
    if (grid.hasBlocks() && next != NoCell)
        next = grid.neighbour({next, wall.side});
    return canBeOnPath(grid, next) ? next : NoCell;
}

std::optional<Side> sideOnPath(const Grid &grid, CellId from, CellId to)
{
    for (const Side side : grid.innerSides(from)) {
        if (to != NoCell && nextOnPath(grid, {from, side}) == to)
            return side;
    }
    return std::nullopt;
}

} // namespace mazewright
