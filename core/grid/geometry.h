#pragma once

#include "grid/cell.h"
#include "grid/point.h"

#include <optional>
#include <vector>

namespace mazewright {

/// The line of one side of a cell, running clockwise around that cell.
struct Edge
{
    Point from;
    Point to;
    /// Set for an arc, which is always less than a half circle.
    std::optional<Point> arcCentre;

    Point middle() const;
    /// The unit vector that points out of the cell at the middle.
    Point outward() const;
    Point nearestTo(Point point) const;
};

/// Where a grid's cells lie, for drawing and picking. It knows nothing of masks.
/// A corner has exactly the same coordinates in every edge that meets it.
class Geometry
{
public:
    virtual ~Geometry() = default;

    virtual Rect bounds() const = 0;
    virtual Rect cellBounds(CellId cell) const = 0;
    virtual Point centre(CellId cell) const = 0;
    virtual int sideCount(CellId cell) const = 0;
    virtual Edge edge(Wall wall) const = 0;

    /// NoCell outside the grid.
    virtual CellId cellAt(Point point) const = 0;
    /// The cells whose bounds touch the region.
    virtual std::vector<CellId> cellsIn(const Rect &region) const = 0;
};

} // namespace mazewright
