#include "grid/tiling.h"

#include <cassert>

namespace mazewright {
namespace {

constexpr auto NoCorner = std::numeric_limits<Tiling::CornerId>::max();

} // namespace

TilingBuilder::TilingBuilder(int keyColumns, int keyRows)
    : m_keyColumns(keyColumns)
    , m_cornerOfKey(std::size_t(keyColumns) * keyRows, NoCorner)
{}

void TilingBuilder::addCorner(Position key, Point point, Line onward)
{
    Tiling::CornerId &corner = m_cornerOfKey[std::size_t(key.y) * m_keyColumns + key.x];
    if (corner == NoCorner) {
        corner = Tiling::CornerId(m_tiling.corners.size());
        m_tiling.corners.push_back(point);
    }
    m_tiling.sideStart.push_back(corner);
    m_tiling.sideIsArc.push_back(onward == Line::Arc);
}

void TilingBuilder::endCell(std::optional<Point> centre)
{
    const std::uint32_t first = m_tiling.firstSide.back();
    const auto end = std::uint32_t(m_tiling.sideStart.size());
    assert(end - first >= 3 && end - first <= MaxSides);
    Point sum;
    for (std::uint32_t side = first; side < end; ++side)
        sum = sum + m_tiling.corners[m_tiling.sideStart[side]];
    m_tiling.centres.push_back(centre.value_or(sum * (1.0 / (end - first))));
    m_tiling.firstSide.push_back(end);
}

void TilingBuilder::endRow()
{
    m_tiling.firstInRow.push_back(m_tiling.cellCount());
}

Tiling TilingBuilder::finish() &&
{
    Rect bounds = Rect::around(m_tiling.corners.front());
    for (std::size_t side = 0; side < m_tiling.sideStart.size(); ++side) {
        const Point corner = m_tiling.corners[m_tiling.sideStart[side]];
        const double radius = length(corner);
        bounds = bounds.including(m_tiling.sideIsArc[side] ? Point{-radius, -radius} : corner);
    }
    const Point shift = Point{} - bounds.topLeft();
    for (Point &corner : m_tiling.corners)
        corner = corner + shift;
    for (Point &centre : m_tiling.centres)
        centre = centre + shift;
    m_tiling.arcCentre = shift;
    return std::move(m_tiling);
}

} // namespace mazewright
