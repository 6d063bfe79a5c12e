#include "drawing/wallweights.h"

#include "grid/fittedgeometry.h"
#include "qtbase/qgeometry.h"

#include <QtMath>

namespace mazewright {

WallWeights::WallWeights(const Figure &figure)
    : m_figure(figure)
    , m_thinnest(std::max(
          {0.07, figure.leastLine, figure.cellSize > 0 ? ThinnestLine / figure.cellSize : 0}))
    , m_narrowestWay(figure.cellSize > 0 ? NarrowestWay / figure.cellSize : 0)
{
    const QImage &greys = figure.look.photo.greys;
    const Rect bounds = figure.geometry().bounds();
    const QSizeF size = QSizeF(greys.size()).scaled(toQRect(bounds).size(), Qt::KeepAspectRatio);
    const Point half{size.width() / 2, size.height() / 2};
    m_place = Rect::around(bounds.centre() - half).including(bounds.centre() + half);
    m_greys = greys
                  .scaled((size * 1.5).toSize().boundedTo(greys.size()).expandedTo({1, 1}),
                          Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                  .convertToFormat(QImage::Format_Grayscale8);
}

double WallWeights::darknessAt(Point point) const
{
    if (!m_place.grown(0.6).contains(point))
        return 0;
    const double x = (point.x - m_place.left) / m_place.width() * m_greys.width() - 0.5;
    const double y = (point.y - m_place.top) / m_place.height() * m_greys.height() - 0.5;
    const auto inRow = [&](int row) {
        const uchar *line = m_greys.constScanLine(std::clamp(row, 0, m_greys.height() - 1));
        const auto at = [&](int column) -> double {
            return line[std::clamp(column, 0, m_greys.width() - 1)];
        };
        return std::lerp(at(qFloor(x)), at(qFloor(x) + 1), x - qFloor(x));
    };
    return m_figure.look.photo.darknessOf(
        std::lerp(inRow(qFloor(y)), inRow(qFloor(y) + 1), y - qFloor(y)));
}

/// The narrowest place that this wall reaches into: its cell, or an open side next to it.
double WallWeights::narrowsBeside(Wall wall) const
{
    const Grid &grid = m_figure.grid();
    if (grid.isCrossing(wall.cell)
        || (grid.fitted() && !grid.fitted()->fitting().cells[wall.cell].isPlain))
        return 2 * Fitting::WayClearance;
    const Geometry &geometry = grid.geometry();
    const Point centre = geometry.centre(wall.cell);
    double narrows = 2 * distance(centre, geometry.edge(wall).nearestTo(centre));
    const int sides = grid.sideCount(wall.cell);
    for (const Side side : {(wall.side + 1) % sides, (wall.side + sides - 1) % sides}) {
        const Edge edge = geometry.edge({wall.cell, side});
        if (m_figure.maze.isOpen({wall.cell, side}))
            narrows = std::min(narrows, distance(edge.from, edge.to));
    }
    return narrows;
}

double WallWeights::heaviest(Wall wall) const
{
    const Grid &grid = m_figure.grid();
    double narrows = std::min(1.0, narrowsBeside(wall));
    if (grid.innerSides(wall.cell).has(wall.side))
        narrows = std::min(narrows, narrowsBeside(grid.flatTwin(wall)));
    return narrows - std::max(0.38 * narrows, m_narrowestWay);
}

void WallWeights::addWall(Shape &shape, const Polyline &line, double heaviest) const
{
    // Half a cap, as steps along the wall and across it.
    static const Polyline square{{0, 1}, {1, 1}, {1, -1}, {0, -1}};
    static const Polyline round{{0, 1},        {0.59, 0.81},  {0.95, 0.31},
                                {0.95, -0.31}, {0.59, -0.81}, {0, -1}};
    const bool isSquare = m_figure.grid().isLattice() && m_figure.look.joins == Look::Joins::Square;
    for (const Segment &segment : segmentsOf(line)) {
        if (segment.from == segment.to)
            continue;
        Polyline ring;
        for (const auto &[tip, tail] : {segment, Segment{segment.to, segment.from}}) {
            const double width =
                std::lerp(m_thinnest, std::max(m_thinnest, heaviest), darknessAt(tip));
            const Point along = normalised(tip - tail) * (width / 2);
            for (const Point step : isSquare ? square : round)
                ring.push_back(tip + along * step.x + Point{along.y, -along.x} * step.y);
        }
        shape.addRings({ring});
    }
}

} // namespace mazewright
