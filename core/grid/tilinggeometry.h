#pragma once

#include "grid/tiling.h"

namespace mazewright {

/// The geometry of any tiling. Cells are filed in square buckets by their centres.
class TilingGeometry final : public Geometry
{
public:
    explicit TilingGeometry(Tiling tiling);

    Rect bounds() const override;
    Rect cellBounds(CellId cell) const override;
    Point centre(CellId cell) const override;
    int sideCount(CellId cell) const override;
    Edge edge(Wall wall) const override;
    CellId cellAt(Point point) const override;
    std::vector<CellId> cellsIn(const Rect &region) const override;

private:
    void fillBuckets();
    bool encloses(CellId cell, Point point) const;

    Tiling m_tiling;
    Rect m_bounds;
    /// The farthest that any cell's bounds reach from its centre, across or down.
    double m_reach = 0;
    int m_bucketColumns = 0;
    int m_bucketRows = 0;
    std::vector<std::uint32_t> m_firstInBucket;
    std::vector<CellId> m_bucketCells;
};

} // namespace mazewright
