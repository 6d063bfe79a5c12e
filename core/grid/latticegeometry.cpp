#include "grid/latticegeometry.h"

#include <array>

namespace mazewright {

CellRange CellRange::touching(const Rect &region, int columns, int rows)
{
    const auto within = [](double value, int limit) {
        return int(std::clamp(value, 0.0, double(limit)));
    };
    return {within(std::ceil(region.left) - 1, columns), within(std::ceil(region.top) - 1, rows),
            within(std::floor(region.right) + 1, columns),
            within(std::floor(region.bottom) + 1, rows)};
}

LatticeGeometry::LatticeGeometry(int columns, int rows)
    : m_columns(columns)
    , m_rows(rows)
{}

Rect LatticeGeometry::bounds() const
{
    return {0, 0, double(m_columns), double(m_rows)};
}

Rect LatticeGeometry::cellBounds(CellId cell) const
{
    return Rect::around(centre(cell)).grown(0.5);
}

Point LatticeGeometry::centre(CellId cell) const
{
    const CellId row = cell / m_columns;
    return {cell % m_columns + 0.5, row + 0.5};
}

int LatticeGeometry::sideCount(CellId /*cell*/) const
{
    return 4;
}

Edge LatticeGeometry::edge(Wall wall) const
{
    static constexpr std::array<Point, 4> corners{
        {{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}};
    const Point middle = centre(wall.cell);
    return {middle + corners[wall.side], middle + corners[(wall.side + 1) % 4], std::nullopt};
}

CellId LatticeGeometry::cellAt(Point point) const
{
    if (point.x < 0 || point.y < 0 || point.x >= m_columns || point.y >= m_rows)
        return NoCell;
    return CellId(point.y) * m_columns + CellId(point.x);
}

std::vector<CellId> LatticeGeometry::cellsIn(const Rect &region) const
{
    const auto range = CellRange::touching(region, m_columns, m_rows);
    std::vector<CellId> cells;
    for (int y = range.top; y < range.bottom; ++y) {
        for (int x = range.left; x < range.right; ++x)
            cells.push_back(y * m_columns + x);
    }
    return cells;
}

} // namespace mazewright
