#include "drawing/drawpaths.h"

#include "drawing/drawmaze.h"
#include "drawing/forwardingcanvas.h"
#include "drawing/theme.h"
#include "grid/fittedgeometry.h"

namespace mazewright {

namespace {

/// On more cells than this the details would be too small to see.
constexpr CellId MostDressedCells = 3000;

/// The straight stretches of a shape. Curves in walls are short, and count as their chords.
std::vector<Segment> stretchesOf(const Shape &shape)
{
    std::vector<Segment> stretches;
    Point from;
    for (const Shape::Node &node : shape.nodes()) {
        if (node.kind == Shape::Node::Kind::Arc)
            std::ranges::copy(segmentsOf(lineOf({from, node.to, node.first})),
                              std::back_inserter(stretches));
        else if (node.kind != Shape::Node::Kind::Move)
            stretches.push_back({from, node.to});
        from = node.to;
    }
    return stretches;
}

/// Turns strokes into leaves or stones. They are drawn twice, first dark and then narrower in
/// their own colour, so that the outlines of walls that meet run together.
class WallDresser final : public ForwardingCanvas
{
public:
    enum class Pass { Outline, Filling };

    WallDresser(Canvas &target, const Figure &figure, Pass pass)
        : ForwardingCanvas(target)
        , m_figure(figure)
        , m_pass(pass)
        , m_dark(figure.inkOnly ? Qt::black : figure.look.wallColour.darker(260))
        , m_line(std::max(0.028, figure.leastLine))
    {}

    void fill(const Shape &shape, const QColor & /*colour*/) override
    {
        if (m_pass == Pass::Filling)
            ForwardingCanvas::fill(shape, m_dark);
    }

    void stroke(const Shape &shape, const Pen &pen) override
    {
        const bool isHedge = m_figure.look.paths == Look::Paths::Hedge;
        const double width = std::clamp(pen.width, 0.16, m_figure.grid().fitted() ? 0.2 : 0.3);
        const bool isOutline = m_pass == Pass::Outline;
        const QColor filling = m_figure.inkOnly ? Qt::white : m_figure.look.wallColour;
        const QColor colour = isOutline ? m_dark : filling;
        const double inset = isOutline ? 0 : 2 * m_line;
        if (isHedge || isOutline)
            ForwardingCanvas::stroke(
                shape, {colour, std::max(0.01, (isHedge ? 0.75 : 0.7) * width - inset)});
        const double body = isHedge ? 1.15 * width : width;
        ForwardingCanvas::stroke(
            beadsAlong(shape, isHedge ? 0.75 * width : 1.7 * width, isHedge ? 0.002 : 0.7 * width),
            {colour, std::max(0.01, body - inset)});
    }

private:
    /// Short lines, which a round pen makes into discs or stones. They keep to the same places
    /// however a wall is cut up, as long as it is cut between cells.
    static Shape beadsAlong(const Shape &shape, double spacing, double length)
    {
        Shape beads;
        for (const Segment &stretch : stretchesOf(shape)) {
            const double whole = distance(stretch.from, stretch.to);
            const double perUnit = std::round(1 / spacing);
            const int count = int(std::lround(whole * perUnit));
            for (int bead = 0; bead < count; ++bead) {
                const Point middle = between(stretch.from, stretch.to, (bead + 0.5) / count);
                const Point half = normalised(stretch.to - stretch.from) * (length / 2);
                beads.addLine(middle - half, middle + half);
            }
        }
        return beads;
    }

    const Figure &m_figure;
    Pass m_pass;
    QColor m_dark;
    double m_line;
};

/// A dash or a ripple lies in each doorway, along the way through it.
void drawWayMarks(const Figure &figure, const Rect &region, Canvas &canvas)
{
    const bool isRoad = figure.look.paths == Look::Paths::Road;
    Shape marks;
    for (const CellId cell : figure.geometry().cellsIn(region.grown(1))) {
        for (const Side side : figure.maze.passages(cell)) {
            if (figure.grid().neighbour({cell, side}) < cell
                || figure.grid().isTunnel({cell, side}))
                continue;
            const Edge door = figure.geometry().edge({cell, side});
            const Point along = door.outward() * 0.15;
            const Point aside{-along.y, along.x};
            marks.moveTo(door.middle() - along);
            if (isRoad)
                marks.lineTo(door.middle() + along);
            else
                marks.curveTo(door.middle() + aside, door.middle() - aside, door.middle() + along);
        }
    }
    const QColor colour = figure.inkOnly ? QColor(150, 150, 150)
                                         : QColor(theme::blend(figure.look.floorColour.rgb(),
                                                               figure.look.wallColour.rgb(), 100));
    canvas.stroke(marks, {colour, std::max(figure.leastLine, 0.035)});
}

} // namespace

void drawDressedWalls(const Figure &figure, const Rect &region, Canvas &canvas)
{
    const Grid &grid = figure.grid();
    const bool isDressed = grid.cellCount() <= MostDressedCells && !grid.hasBlocks()
                           && !figure.showsPhoto() && !figure.wallsOnly && !figure.overlay;
    const Look::Paths paths = isDressed ? figure.look.paths : Look::Paths::Plain;
    if (paths == Look::Paths::Road || paths == Look::Paths::River)
        drawWayMarks(figure, region, canvas);
    if ((paths != Look::Paths::Hedge && paths != Look::Paths::Stones) || figure.hasCorridors()) {
        drawWalls(figure, region, canvas);
        return;
    }
    if (grid.fitted() && grid.fitted()->fitting().artwork.isDrawing()) {
        // Leaves or stones would be lost beside a drawing's own lines.
        Look dark = figure.look;
        dark.wallColour = dark.wallColour.darker(figure.inkOnly ? 100 : 260);
        dark.wallThickness = std::min(dark.wallThickness, 14);
        drawWalls({.maze = figure.maze,
                   .look = dark,
                   .leastLine = figure.leastLine,
                   .cellSize = figure.cellSize},
                  region, canvas);
        return;
    }
    for (const auto pass : {WallDresser::Pass::Outline, WallDresser::Pass::Filling}) {
        WallDresser dresser(canvas, figure, pass);
        drawWalls(figure, region.grown(1), dresser);
    }
}

} // namespace mazewright
