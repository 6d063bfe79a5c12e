#pragma once

#include "grid/boxindex.h"
#include "grid/fitting.h"
#include "grid/mesh.h"

namespace mazewright {

/// The geometry of cells that were cut to an artwork. A cell's sides are its links, and need not
/// go all the way round it.
class FittedGeometry final : public Geometry
{
public:
    /// Throws Error if the parts do not belong together, as in a damaged file.
    explicit FittedGeometry(Fitting fitting);

    const Fitting &fitting() const { return m_fitting; }
    Mesh mesh() const;
    const Fitting::Link &link(Wall wall) const;
    const std::vector<std::uint32_t> &fixedWallsOf(CellId cell) const { return m_fixedWalls[cell]; }
    /// From the cell's centre to the door in that side.
    Polyline wayTo(Wall wall) const;
    /// Whether any line of the artwork reaches into the box, or the box lies in a cell.
    bool covers(const Rect &box) const;

    /// The longest side of any cell's bounds.
    double widestCell() const { return m_widestCell; }

    Rect bounds() const override { return m_bounds; }
    Rect cellBounds(CellId cell) const override { return m_cells.box(cell); }
    Point centre(CellId cell) const override { return m_fitting.cells[cell].centre; }
    int sideCount(CellId cell) const override { return int(m_links[cell].size()); }
    Edge edge(Wall wall) const override;
    CellId cellAt(Point point) const override;
    std::vector<CellId> cellsIn(const Rect &region) const override
    {
        return m_cells.touching(region);
    }

private:
    void listSides();
    void fileBoxes();

    Fitting m_fitting;
    Rect m_bounds;
    double m_widestCell = 0;
    /// For each cell, indexes into the fitting's lists. The links are in clockwise order.
    std::vector<std::vector<std::uint32_t>> m_links;
    std::vector<std::vector<std::uint32_t>> m_fixedWalls;
    BoxIndex m_cells;
    std::vector<Segment> m_lines;
    BoxIndex m_lineBoxes;
};

} // namespace mazewright
