#include "grid/floorsgeometry.h"

namespace mazewright {

FloorsGeometry::FloorsGeometry(std::shared_ptr<const Geometry> floor, CellId cellsPerFloor,
                               int floors)
    : m_floor(std::move(floor))
    , m_cells(cellsPerFloor)
{
    // The gaps hold a marker, and below a floor its name.
    const Rect one = m_floor->bounds();
    const double gap = std::ceil(std::max(one.width(), one.height()) / 12);
    const Point pitch{std::ceil(one.width()) + 1 + gap, std::ceil(one.height()) + 2 + gap};
    const int columns = floors == 4 ? 2 : 3;
    for (int index = 0; index < floors; ++index) {
        const int row = index / columns;
        m_offsets.push_back({index % columns * pitch.x, row * pitch.y});
    }
}

Rect FloorsGeometry::bounds() const
{
    Rect all = m_floor->bounds();
    for (const Point offset : m_offsets)
        all = all.including(m_floor->bounds().movedBy(offset));
    return all;
}

Rect FloorsGeometry::cellBounds(CellId cell) const
{
    return m_floor->cellBounds(cell % m_cells).movedBy(m_offsets[cell / m_cells]);
}

Point FloorsGeometry::centre(CellId cell) const
{
    return m_floor->centre(cell % m_cells) + m_offsets[cell / m_cells];
}

int FloorsGeometry::sideCount(CellId cell) const
{
    return m_floor->sideCount(cell % m_cells);
}

Edge FloorsGeometry::edge(Wall wall) const
{
    const Edge edge = m_floor->edge({wall.cell % m_cells, wall.side});
    const Point offset = m_offsets[wall.cell / m_cells];
    return {edge.from + offset, edge.to + offset,
            edge.arcCentre ? std::optional(*edge.arcCentre + offset) : std::nullopt};
}

CellId FloorsGeometry::cellAt(Point point) const
{
    for (CellId floor = 0; floor < m_offsets.size(); ++floor) {
        if (const CellId cell = m_floor->cellAt(point - m_offsets[floor]); cell != NoCell)
            return floor * m_cells + cell;
    }
    return NoCell;
}

std::vector<CellId> FloorsGeometry::cellsIn(const Rect &region) const
{
    std::vector<CellId> cells;
    for (CellId floor = 0; floor < m_offsets.size(); ++floor) {
        if (!region.intersects(boundsOfFloor(int(floor))))
            continue;
        for (const CellId cell : m_floor->cellsIn(region.movedBy(m_offsets[floor] * -1)))
            cells.push_back(floor * m_cells + cell);
    }
    return cells;
}

} // namespace mazewright
