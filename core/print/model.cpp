#include "print/model.h"

#include "base/error.h"
#include "drawing/drawmaze.h"
#include "fitting/clipping.h"
#include "grid/boxindex.h"
#include "grid/fittedgeometry.h"
#include "print/recordingcanvas.h"
#include "print/sheet.h"

namespace mazewright {
namespace {

/// In cells. Far less than any machine can make, but enough to join blocks that meet in a point.
constexpr double Hair = 2 / Fitting::Steps;

std::vector<Polyline> flattened(const Shape &shape)
{
    std::vector<Polyline> lines;
    for (const Shape::Node &node : shape.nodes()) {
        Polyline &line = node.kind == Shape::Node::Kind::Move ? lines.emplace_back() : lines.back();
        if (node.kind == Shape::Node::Kind::Arc) {
            const Polyline arc = lineOf({line.back(), node.to, node.first});
            line.insert(line.end(), arc.begin() + 1, arc.end() - 1);
        } else if (node.kind == Shape::Node::Kind::Curve) {
            constexpr int steps = 8;
            const Point from = line.back();
            for (int step = 1; step < steps; ++step) {
                const double share = double(step) / steps;
                const Point middle = between(node.first, node.second, share);
                line.push_back(between(between(between(from, node.first, share), middle, share),
                                       between(middle, between(node.second, node.to, share), share),
                                       share));
            }
        }
        line.push_back(node.to);
    }
    return lines;
}

class AreaRecorder final : public RecordingCanvas
{
public:
    Polygons rings;

    void stroke(const Shape &shape, const Pen &pen) override
    {
        add(strokedArea(flattened(shape), pen.width, pen.ends == Pen::Ends::Square));
    }
    void fill(const Shape &shape, const QColor & /*colour*/) override
    {
        add(united(flattened(shape)));
    }
    void fillRects(std::span<const Rect> rects, const QColor & /*colour*/) override
    {
        for (const Rect &rect : rects)
            rings.push_back(ringAround(rect));
    }

private:
    void add(const Polygons &area) { rings.insert(rings.end(), area.begin(), area.end()); }
};

Polygons areaOfWalls(const Figure &figure)
{
    AreaRecorder recorder;
    drawWalls(figure, drawingBounds(figure), recorder);
    return united(recorder.rings);
}

/// All that lies within the maze's border, were it closed.
Polygons areaOfFloor(const Figure &figure)
{
    const Maze bare(figure.maze.sharedGrid(),
                    figure.grid().hasBlocks() ? Maze::Fill::Full : Maze::Fill::Empty);
    Look look = figure.look;
    if (figure.hasCorridors())
        look.style = Look().style;
    return areaOfWalls({.maze = bare, .look = look});
}

/// A passage is narrowest where it leaves a cell, between the ends of the walls on either side.
double narrowestPassage(const Maze &maze, const Polygons &walls)
{
    const std::vector<Segment> sides = sidesOf(walls);
    std::vector<Rect> boxes;
    std::ranges::transform(sides, std::back_inserter(boxes), &Segment::bounds);
    const BoxIndex index(std::move(boxes));

    const Grid &grid = maze.grid();
    double clearance = std::max(index.bounds().width(), index.bounds().height());
    bool hasPassage = false;
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        for (const Side side : maze.passages(cell)) {
            const Point middle = grid.fitted() ? grid.fitted()->wayTo({cell, side}).back()
                                               : grid.geometry().edge({cell, side}).middle();
            for (const std::uint32_t near : index.touching(Rect::around(middle).grown(clearance)))
                clearance = std::min(clearance, distance(sides[near], middle));
            hasPassage = true;
        }
    }
    return hasPassage ? 2 * clearance : 0;
}

} // namespace

Text Model::whyNot(const Maze &maze)
{
    if (maze.grid().isWoven())
        return Text::tr("upright walls cannot hold the crossings of a weave");
    if (maze.grid().cellCount() > MostCells)
        return Text::tr("a model is limited to 40,000 cells");
    return {};
}

Model::Model(const Figure &figure, double width)
    : m_wallWidth(figure.grid().hasBlocks() ? 1 : figure.wallWidth())
{
    if (const Text reason = whyNot(figure.maze); !reason.isEmpty())
        throw Error(reason);
    m_walls = areaOfWalls(figure);
    if (m_walls.empty())
        throw Error(Text::tr("the maze has no walls"));
    m_base = withoutHoles(united(m_walls, areaOfFloor(figure)));
    m_bounds = boundsOf(m_base).grown(2 * Hair);
    m_cellSize = width > 0 ? width / m_bounds.width() : Sheet::around(figure, false).cellSize;
    m_narrowest = narrowestPassage(figure.maze, m_walls);
}

Model::Outlines Model::outlines(double margin) const
{
    const auto placed = [&](const Polygons &area, double extra) {
        Polygons rings = widenedSharply(area, margin / m_cellSize + extra);
        for (Polyline &ring : rings) {
            for (Point &point : ring)
                point = (point - m_bounds.topLeft()) * m_cellSize;
        }
        return rings;
    };
    // The plate reaches past the walls, so that its edge is nowhere theirs.
    return {placed(m_walls, Hair / 2), placed(m_base, 2 * Hair)};
}

} // namespace mazewright
