#pragma once

#include "grid/geometry.h"

#include <memory>

namespace mazewright {

/// Several floors of one geometry, in rows of up to three. The cells of each follow those of the
/// one before.
class FloorsGeometry final : public Geometry
{
public:
    FloorsGeometry(std::shared_ptr<const Geometry> floor, CellId cellsPerFloor, int floors);

    Rect boundsOfFloor(int floor) const { return m_floor->bounds().movedBy(m_offsets[floor]); }

    Rect bounds() const override;
    Rect cellBounds(CellId cell) const override;
    Point centre(CellId cell) const override;
    int sideCount(CellId cell) const override;
    Edge edge(Wall wall) const override;
    CellId cellAt(Point point) const override;
    std::vector<CellId> cellsIn(const Rect &region) const override;

private:
    std::shared_ptr<const Geometry> m_floor;
    CellId m_cells;
    std::vector<Point> m_offsets;
};

} // namespace mazewright
