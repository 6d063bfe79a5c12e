#include "grid/tilinggeometry.h"

#include "grid/latticegeometry.h"

#include <numeric>

namespace mazewright {

TilingGeometry::TilingGeometry(Tiling tiling)
    : m_tiling(std::move(tiling))
{
    for (CellId cell = 0; cell < m_tiling.cellCount(); ++cell) {
        const Rect box = cellBounds(cell);
        const Point middle = centre(cell);
        m_bounds = m_bounds.including(box.bottomRight());
        m_reach = std::max({m_reach, middle.x - box.left, box.right - middle.x, middle.y - box.top,
                            box.bottom - middle.y});
    }
    fillBuckets();
}

void TilingGeometry::fillBuckets()
{
    m_bucketColumns = int(m_bounds.right) + 1;
    m_bucketRows = int(m_bounds.bottom) + 1;
    const auto bucketOf = [this](CellId cell) {
        return std::size_t(centre(cell).y) * m_bucketColumns + std::size_t(centre(cell).x);
    };
    m_firstInBucket.assign(std::size_t(m_bucketColumns) * m_bucketRows + 1, 0);
    for (CellId cell = 0; cell < m_tiling.cellCount(); ++cell)
        ++m_firstInBucket[bucketOf(cell)];
    std::partial_sum(m_firstInBucket.begin(), m_firstInBucket.end(), m_firstInBucket.begin());
    m_bucketCells.resize(m_tiling.cellCount());
    for (CellId cell = m_tiling.cellCount(); cell-- > 0;)
        m_bucketCells[--m_firstInBucket[bucketOf(cell)]] = cell;
}

Rect TilingGeometry::bounds() const
{
    return m_bounds;
}

Rect TilingGeometry::cellBounds(CellId cell) const
{
    Rect box = Rect::around(centre(cell));
    for (Side side = 0; side < sideCount(cell); ++side) {
        const Edge line = edge({cell, side});
        box = box.including(line.from);
        if (line.arcCentre) {
            for (const Point axis : {Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}})
                box = box.including(line.nearestTo(*line.arcCentre + axis));
        }
    }
    return box;
}

Point TilingGeometry::centre(CellId cell) const
{
    return m_tiling.centres[cell];
}

int TilingGeometry::sideCount(CellId cell) const
{
    return m_tiling.sideCount(cell);
}

Edge TilingGeometry::edge(Wall wall) const
{
    const bool isArc = m_tiling.sideIsArc[m_tiling.firstSide[wall.cell] + wall.side];
    return {m_tiling.corners[m_tiling.startOf(wall)], m_tiling.corners[m_tiling.endOf(wall)],
            isArc ? std::optional(m_tiling.arcCentre) : std::nullopt};
}

CellId TilingGeometry::cellAt(Point point) const
{
    for (const CellId cell : cellsIn(Rect::around(point))) {
        if (encloses(cell, point))
            return cell;
    }
    return NoCell;
}

std::vector<CellId> TilingGeometry::cellsIn(const Rect &region) const
{
    const auto buckets = CellRange::touching(region.grown(m_reach), m_bucketColumns, m_bucketRows);
    std::vector<CellId> cells;
    for (int y = buckets.top; y < buckets.bottom; ++y) {
        const std::size_t row = std::size_t(y) * m_bucketColumns;
        for (auto i = m_firstInBucket[row + buckets.left]; i < m_firstInBucket[row + buckets.right];
             ++i) {
            const CellId cell = m_bucketCells[i];
            if (region.contains(centre(cell)) || region.intersects(cellBounds(cell)))
                cells.push_back(cell);
        }
    }
    return cells;
}

// The even-odd rule on the polygon of the corners; the sliver between an arc and its chord flips
// it.
bool TilingGeometry::encloses(CellId cell, Point point) const
{
    bool inside = false;
    for (Side side = 0; side < sideCount(cell); ++side) {
        const auto [from, to, arcCentre] = edge({cell, side});
        const double turn = cross(to - from, point - from);
        if ((from.y > point.y) != (to.y > point.y) && (turn > 0) == (to.y > from.y))
            inside = !inside;
        if (arcCentre && distance(point, *arcCentre) < distance(from, *arcCentre)
            && turn * cross(to - from, *arcCentre - from) < 0)
            inside = !inside;
    }
    return inside;
}

} // namespace mazewright
