#pragma once

#include "grid/geometry.h"

namespace mazewright {

/// Columns and rows from the first up to, but not including, the last.
struct CellRange
{
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    /// The squares of a lattice of this size that touch the region.
    static CellRange touching(const Rect &region, int columns, int rows);
};

/// Unit squares: cell (x, y) reaches from (x, y) to (x + 1, y + 1).
class LatticeGeometry final : public Geometry
{
public:
    LatticeGeometry(int columns, int rows);

    Rect bounds() const override;
    Rect cellBounds(CellId cell) const override;
    Point centre(CellId cell) const override;
    int sideCount(CellId cell) const override;
    Edge edge(Wall wall) const override;
    CellId cellAt(Point point) const override;
    std::vector<CellId> cellsIn(const Rect &region) const override;

private:
    int m_columns;
    int m_rows;
};

} // namespace mazewright
