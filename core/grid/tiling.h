#pragma once

#include "grid/geometry.h"

namespace mazewright {

/// The outlines of a tiling's cells. Neighbours and picking are derived from these.
struct Tiling
{
    using CornerId = std::uint32_t;

    std::vector<Point> corners;
    std::vector<Point> centres;
    /// The sides of cell c are entries firstSide[c] up to firstSide[c + 1] of the two lists below.
    std::vector<std::uint32_t> firstSide{0};
    std::vector<CornerId> sideStart;
    std::vector<bool> sideIsArc;
    /// Row y holds the cells from firstInRow[y] up to firstInRow[y + 1].
    std::vector<CellId> firstInRow{0};
    Point arcCentre;

    CellId cellCount() const { return CellId(centres.size()); }
    int sideCount(CellId cell) const { return int(firstSide[cell + 1] - firstSide[cell]); }
    CornerId startOf(Wall wall) const { return sideStart[firstSide[wall.cell] + wall.side]; }
    CornerId endOf(Wall wall) const
    {
        return startOf({wall.cell, wall.side + 1 == sideCount(wall.cell) ? 0 : wall.side + 1});
    }
};

/// Collects cells in reading order, each as its corners in clockwise order (at most MaxSides).
/// Cells meet edge to edge. Scale them so that a corridor is about one unit wide.
class TilingBuilder
{
public:
    enum class Line { Straight, Arc };

    /// Corners are named by whole numbers below these bounds, so that cells share them exactly.
    TilingBuilder(int keyColumns, int keyRows);

    /// `onward` is the kind of side that leads from this corner to the next.
    void addCorner(Position key, Point point, Line onward = Line::Straight);
    /// The centre defaults to the mean of the corners.
    void endCell(std::optional<Point> centre = std::nullopt);
    void endRow();

    /// Arcs are around the origin. The result is moved so that its bounds start at (0, 0).
    Tiling finish() &&;

private:
    Tiling m_tiling;
    int m_keyColumns;
    std::vector<Tiling::CornerId> m_cornerOfKey;
};

} // namespace mazewright
