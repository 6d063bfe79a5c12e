#include "print/plotter.h"

#include "drawing/drawmaze.h"
#include "fitting/clipping.h"
#include "grid/fittedgeometry.h"
#include "grid/latticegeometry.h"
#include "print/recordingcanvas.h"

namespace mazewright {
namespace {

using Part = std::span<const Shape::Node>;

/// Keeps what would have been stroked, and what would have been filled, which has straight sides.
class StrokeRecorder final : public RecordingCanvas
{
public:
    Shape strokes;
    Polygons areas;

    void stroke(const Shape &shape, const Pen & /*pen*/) override { strokes.append(shape); }

    void fill(const Shape &shape, const QColor & /*colour*/) override
    {
        for (const Part part : shape.parts())
            std::ranges::transform(part, std::back_inserter(areas.emplace_back()),
                                   &Shape::Node::to);
    }
};

/// The loose ends of the parts not yet drawn, filed by the unit square that they lie in.
/// Part p has the ends 2p, at its start, and 2p + 1.
class LooseEnds
{
public:
    LooseEnds(const std::vector<Part> &parts, const Rect &bounds)
        : m_parts(parts)
        , m_columns(int(bounds.right) + 1)
        , m_rows(int(bounds.bottom) + 1)
        , m_first(std::size_t(m_columns) * m_rows, None)
        , m_next(2 * parts.size())
        , m_isDrawn(parts.size())
    {
        for (std::uint32_t end = 0; end < m_next.size(); ++end) {
            const Point at = pointOf(end);
            const int x = std::clamp(int(at.x), 0, m_columns - 1);
            const int y = std::clamp(int(at.y), 0, m_rows - 1);
            m_next[end] = std::exchange(m_first[std::size_t(y) * m_columns + x], end);
        }
    }

    /// There must be one left. Searching all ends for each part would be quadratic, so this
    /// searches a square around the pen, and widens it until it holds an end. Only ends within the
    /// circle inside that square count, so no nearer one can lie outside it.
    std::uint32_t takeNearest(Point pen)
    {
        for (double reach = 0.01;; reach = 2 * reach + 1) {
            std::uint32_t nearest = None;
            double least = reach;
            const auto range =
                CellRange::touching(Rect::around(pen).grown(reach), m_columns, m_rows);
            for (int y = range.top; y < range.bottom; ++y) {
                for (int x = range.left; x < range.right; ++x) {
                    for (auto end = m_first[std::size_t(y) * m_columns + x]; end != None;
                         end = m_next[end]) {
                        if (!m_isDrawn[end / 2] && distance(pointOf(end), pen) < least) {
                            nearest = end;
                            least = distance(pointOf(end), pen);
                        }
                    }
                }
            }
            if (nearest != None) {
                m_isDrawn[nearest / 2] = true;
                return nearest;
            }
        }
    }

private:
    static constexpr auto None = std::numeric_limits<std::uint32_t>::max();

    Point pointOf(std::uint32_t end) const
    {
        return (end % 2 == 0 ? m_parts[end / 2].front() : m_parts[end / 2].back()).to;
    }

    const std::vector<Part> &m_parts;
    int m_columns;
    int m_rows;
    std::vector<std::uint32_t> m_first;
    std::vector<std::uint32_t> m_next;
    std::vector<bool> m_isDrawn;
};

void continueWith(Shape &tour, Part part, bool isBackwards)
{
    const Point from = (isBackwards ? part.back() : part.front()).to;
    if (tour.isEmpty() || distance(tour.end(), from) > 1e-6)
        tour.moveTo(from);
    for (std::size_t step = 1; step < part.size(); ++step) {
        const Shape::Node &node = part[isBackwards ? part.size() - step : step];
        const Point to = isBackwards ? part[part.size() - step - 1].to : node.to;
        if (node.kind == Shape::Node::Kind::Arc)
            tour.arcTo(to, node.first);
        else if (node.kind == Shape::Node::Kind::Curve)
            tour.curveTo(isBackwards ? node.second : node.first,
                         isBackwards ? node.first : node.second, to);
        else if (to != tour.end())
            tour.lineTo(to);
    }
}

/// Always goes on to the nearest loose end, which both joins the parts and orders them.
Shape tourOf(const Shape &lines, const Rect &bounds)
{
    const std::vector<Part> parts = lines.parts();
    LooseEnds ends(parts, bounds);
    Shape tour;
    for (std::size_t left = parts.size(); left > 0; --left) {
        const std::uint32_t end = ends.takeNearest(tour.isEmpty() ? Point() : tour.end());
        continueWith(tour, parts[end / 2], end % 2 == 1);
    }
    return tour;
}

Shape blockOutlines(const Maze &maze)
{
    const Grid &grid = maze.grid();
    Shape lines;
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        for (Side side = 0; maze.isSolid(cell) && side < 4; ++side) {
            if (const CellId next = grid.neighbour({cell, side});
                next == NoCell || !maze.isSolid(next))
                lines.addLine(grid.geometry().edge({cell, side}).from,
                              grid.geometry().edge({cell, side}).to);
        }
    }
    return lines;
}

} // namespace

Shape plotWalls(const Figure &figure)
{
    const Rect bounds = figure.geometry().bounds();
    if (figure.grid().hasBlocks())
        return tourOf(blockOutlines(figure.maze), bounds);
    StrokeRecorder recorder;
    drawWalls(figure, bounds, recorder);
    recorder.strokes.addRings(united(recorder.areas));
    return tourOf(recorder.strokes, bounds);
}

Shape plotCentreLines(const Figure &figure)
{
    const Geometry &geometry = figure.geometry();
    Shape lines;
    for (CellId cell = 0; cell < figure.grid().cellCount(); ++cell) {
        for (Side side = 0; side < figure.grid().sideCount(cell); ++side) {
            if (!figure.maze.isOpen({cell, side}))
                continue;
            if (const FittedGeometry *fitted = figure.grid().fitted())
                lines.addLine(fitted->wayTo({cell, side}));
            else
                lines.addLine(geometry.centre(cell), geometry.edge({cell, side}).middle());
        }
    }
    return tourOf(lines, geometry.bounds());
}

} // namespace mazewright
