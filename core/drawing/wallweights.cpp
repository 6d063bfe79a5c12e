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

WallWeights::Narrows WallWeights::narrowsBeside(Wall wall) const
{
    const Grid &grid = m_figure.grid();
    if (wall.cell == NoCell || grid.isCrossing(wall.cell)
        || (grid.fitted() && !grid.fitted()->fitting().cells[wall.cell].isPlain)) {
        constexpr double way = 2 * Fitting::WayClearance;
        return {way, way, way};
    }
    const Geometry &geometry = grid.geometry();
    const Point centre = geometry.centre(wall.cell);
    const int sides = grid.sideCount(wall.cell);
    double room = 2;
    for (Side side = 0; side < sides; ++side)
        room = std::min(room,
                        2 * distance(centre, geometry.edge({wall.cell, side}).nearestTo(centre)));
    const auto doorAt = [&](int turn) {
        const Wall next{wall.cell, (wall.side + turn) % sides};
        const Edge edge = geometry.edge(next);
        return m_figure.maze.isOpen(next) ? std::min(room, distance(edge.from, edge.to)) : room;
    };
    return {doorAt(sides - 1), room, doorAt(1)};
}

WallWeights::Narrows WallWeights::narrowsAround(Wall wall) const
{
    const Narrows own = narrowsBeside(wall);
    if (wall.cell == NoCell || !m_figure.grid().innerSides(wall.cell).has(wall.side))
        return own;
    const Narrows other = narrowsBeside(m_figure.grid().flatTwin(wall));
    return {std::min(own.from, other.to), std::min(own.middle, other.middle),
            std::min(own.to, other.from)};
}

// The tone goes by the room in the cells, so that it is even. A narrow door only cuts off the top.
double WallWeights::widthAt(Point point, double narrows, double room) const
{
    const auto heaviestIn = [this](double gap) {
        return gap - std::max(0.36 * gap, m_narrowestWay);
    };
    const double wanted =
        std::lerp(m_thinnest, std::min(heaviestIn(room), HeaviestWall), darknessAt(point));
    return std::max(m_thinnest, std::min(wanted, heaviestIn(narrows)));
}

void WallWeights::addWall(Shape &shape, const Edge &line, Wall wall) const
{
    // A cap, as steps along the wall and across it.
    static const Polyline square{{0, 1}, {1, 1}, {1, -1}, {0, -1}};
    static const Polyline round{{0, 1},        {0.59, 0.81},  {0.95, 0.31},
                                {0.95, -0.31}, {0.59, -0.81}, {0, -1}};
    const Grid &grid = m_figure.grid();
    const Polyline &cap =
        grid.isLattice() && m_figure.look.joins == Look::Joins::Square ? square : round;
    const Narrows narrows = narrowsAround(wall);
    const auto addPiece = [&](const Segment &piece, double fromNarrows, double toNarrows) {
        Polyline ring;
        for (const auto &[tip, tail, gap] :
             {std::tuple(piece.from, piece.to, fromNarrows), {piece.to, piece.from, toNarrows}}) {
            const Point along = normalised(tip - tail) * (widthAt(tip, gap, narrows.middle) / 2);
            for (const Point step : cap)
                ring.push_back(tip + along * step.x + Point{along.y, -along.x} * step.y);
        }
        shape.addRings({ring});
    };
    const double ends = std::min(narrows.from, narrows.to);
    // A wall that swelled much beside a narrow door would narrow the way to it.
    const double middle = std::min(narrows.middle, ends + 0.4 * distance(line.from, line.to));
    if (line.arcCentre || middle < ends + 0.02) {
        for (const Segment &piece : segmentsOf(lineOf(line)))
            addPiece(piece, ends, ends);
        return;
    }
    addPiece({line.from, line.middle()}, std::min(narrows.from, middle), middle);
    addPiece({line.middle(), line.to}, middle, std::min(narrows.to, middle));
}

} // namespace mazewright
