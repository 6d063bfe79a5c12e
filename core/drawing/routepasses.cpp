#include "drawing/routepasses.h"

#include "drawing/cellshape.h"
#include "drawing/entrance.h"
#include "drawing/rulesymbols.h"
#include "grid/fittedgeometry.h"
#include "maze/reach.h"

namespace mazewright {

namespace {

Point rightOf(Point heading)
{
    return {-heading.y, heading.x};
}

/// From the cell's centre to the middle of that side.
Polyline wayOut(const Grid &grid, Wall wall)
{
    return grid.fitted()
               ? grid.fitted()->wayTo(wall)
               : Polyline{grid.geometry().centre(wall.cell), grid.geometry().edge(wall).middle()};
}

/// A corner of the route, and how far to its right the line runs from there on.
struct Waypoint
{
    Point at;
    double aside = 0;
};

class PassPainter
{
public:
    PassPainter(const Figure &figure, Pen pen, Canvas &canvas)
        : m_figure(figure)
        , m_cells(figure.route->cells())
        , m_pen(pen)
        , m_canvas(canvas)
    {
        for (std::size_t index = 1; index < m_cells.size(); ++index)
            ++m_passes[Passage{m_cells[index - 1], m_cells[index]}.eitherWay()];
        for (const CellId cell : m_cells)
            ++m_visits[cell];
        const bool isTight =
            figure.grid().fitted() || figure.hasCorridors() || figure.grid().type().hasThreeSides;
        m_lane = isTight ? 0.09 : 0.16;
        m_pen.width = std::max(std::min(pen.width, isTight ? 0.08 : 0.13), figure.leastLine);
        m_pen.ends = Pen::Ends::Round;
    }

    void paint()
    {
        addEntrance(m_cells.front(), EndKind::Start);
        for (std::size_t index = 1; index < m_cells.size(); ++index)
            addMove({m_cells[index - 1], m_cells[index]});
        addEntrance(m_cells.back(), EndKind::Goal);
        endStroke();
        m_canvas.fill(m_heads, m_pen.colour);
        numberLegs();
    }

private:
    void extend(const Polyline &points, double aside)
    {
        for (const Point point : points) {
            if (!m_stroke.empty() && distance(m_stroke.back().at, point) < 1e-6)
                m_stroke.back().aside = aside;
            else
                m_stroke.push_back({point, aside});
        }
    }

    void addEntrance(CellId cell, EndKind kind)
    {
        if (!m_figure.shows(cell) || !outerMarkerBox(m_figure, cell, kind))
            return;
        Polyline way = wayOut(m_figure.grid(), *entranceOf(m_figure.maze, cell, kind));
        if (kind == EndKind::Start)
            std::ranges::reverse(way);
        extend(way, 0);
    }

    void addMove(Passage move)
    {
        const Grid &grid = m_figure.grid();
        if (!m_figure.maze.hasPassage(move) || !m_figure.shows(move.from)) {
            endStroke();
            return;
        }
        const Wall wall{move.from, *grid.sideTowards(move.from, move.to)};
        const int passes = m_passes[move.eitherWay()];
        // A third pass finds room between the first two.
        const double aside =
            passes == 1 ? 0 : m_lane * (passes > 2 ? 1.4 : 1) / (1 + 2 * m_walked[move]++);
        const Polyline out = wayOut(grid, wall);
        Polyline in = wayOut(grid, grid.twin(wall));
        std::ranges::reverse(in);
        extend(out, aside);
        if (grid.isTunnel(wall))
            endStroke();
        extend(in, aside);
        if (++m_movesSinceHead >= (passes > 1 ? 2 : 5) && out.back() != out.end()[-2])
            addHead(out.back(), normalised(out.back() - out.end()[-2]), aside);
    }

    void addHead(Point at, Point heading, double aside)
    {
        const Point tip = at + rightOf(heading) * aside + heading * (1.4 * m_pen.width);
        const Point back = tip - heading * (2.6 * m_pen.width);
        m_heads.addPolygon({tip, back + rightOf(heading) * (1.4 * m_pen.width),
                            back - rightOf(heading) * (1.4 * m_pen.width)});
        m_movesSinceHead = 0;
    }

    /// Each stretch is moved to its right, and the corners are mitred unless the line turns back.
    void endStroke()
    {
        const std::vector<Waypoint> points = std::exchange(m_stroke, {});
        Polyline line;
        for (std::size_t index = 0; points.size() > 1 && index < points.size(); ++index) {
            const std::size_t before = std::max<std::size_t>(index, 1) - 1;
            const std::size_t after = std::min(index, points.size() - 2);
            const Point in = rightOf(normalised(points[before + 1].at - points[before].at));
            const Point out = rightOf(normalised(points[after + 1].at - points[after].at));
            const Point at = points[index].at;
            if (points[before].aside == points[after].aside && dot(in, out) > -0.6)
                line.push_back(at + (in + out) * (points[after].aside / (1 + dot(in, out))));
            else if (std::abs(dot(in, out)) < 0.1)
                line.push_back(at + in * points[before].aside + out * points[after].aside);
            else
                line.insert(line.end(),
                            {at + in * points[before].aside, at + out * points[after].aside});
        }
        Shape shape;
        if (line.size() > 1)
            shape.addLine(line);
        m_canvas.stroke(shape, m_pen);
    }

    /// A leg's number stands where nothing else does: in its middle, and if it can on a cell that
    /// no
    /// other leg passes. It is light, so that nobody takes it for a door's.
    void numberLegs() const
    {
        const std::vector<Leg> legs = legsOf(Moves(m_figure.maze), m_cells);
        std::set<CellId> taken;
        for (const auto &[passage, number] : m_figure.maze.rules().doors)
            taken.insert({passage.from, passage.to});
        for (std::size_t index = 0; legs.size() > 1 && index < legs.size(); ++index) {
            const CellId cell = placeOfNumber(legs[index].cells, taken);
            if (cell == NoCell)
                continue;
            taken.insert(cell);
            const Point centre = m_figure.geometry().centre(cell);
            const double radius = std::clamp(roomInCell(m_figure, cell), 0.2, 0.34);
            Shape disc;
            disc.addCircle(centre, radius);
            m_canvas.fill(disc, Qt::white);
            m_canvas.stroke(disc, {m_pen.colour, std::max(0.15 * radius, m_figure.leastLine)});
            drawCentred(
                QString::number(index + 1) + u'.', centre,
                {.size = (index < 9 ? 1.25 : 0.9) * radius, .isBold = true, .colour = m_pen.colour},
                m_canvas);
        }
    }

    CellId placeOfNumber(std::vector<CellId> cells, const std::set<CellId> &taken) const
    {
        std::erase_if(cells, [&](CellId cell) {
            return m_figure.maze.rules().occupies(cell) || m_figure.maze.ends().contains(cell)
                   || !m_figure.shows(cell);
        });
        const auto prefer = [&cells](auto isBetter) {
            if (std::ranges::any_of(cells, isBetter))
                std::erase_if(cells, std::not_fn(isBetter));
        };
        prefer([&](CellId cell) { return !taken.contains(cell); });
        prefer([&](CellId cell) { return m_visits.at(cell) == 1; });
        return cells.empty() ? NoCell : cells[cells.size() / 2];
    }

    const Figure &m_figure;
    const std::vector<CellId> &m_cells;
    Pen m_pen;
    Canvas &m_canvas;
    double m_lane = 0;
    std::map<Passage, int> m_passes;
    std::map<CellId, int> m_visits;
    std::map<Passage, int> m_walked;
    std::vector<Waypoint> m_stroke;
    Shape m_heads;
    int m_movesSinceHead = 0;
};

} // namespace

bool turnsBackOrJumps(const Figure &figure)
{
    const std::vector<CellId> &cells = figure.route->cells();
    return std::set(cells.begin(), cells.end()).size() < cells.size()
           || std::ranges::adjacent_find(
                  cells,
                  [&figure](CellId from, CellId to) { return !figure.maze.hasPassage({from, to}); })
                  != cells.end();
}

void drawRouteInPasses(const Figure &figure, const Pen &pen, Canvas &canvas)
{
    PassPainter(figure, pen, canvas).paint();
}

} // namespace mazewright
