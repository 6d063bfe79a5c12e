#include "drawing/cellshape.h"
#include "drawing/drawartwork.h"
#include "drawing/drawmaze.h"
#include "drawing/runs.h"
#include "drawing/theme.h"
#include "drawing/wallchains.h"
#include "drawing/wallweights.h"
#include "grid/fittedgeometry.h"
#include "grid/latticegeometry.h"

namespace mazewright {
namespace {

/// Draws, in one colour, the walls of those cells that pass a test.
template <class Includes>
class WallPainter
{
public:
    WallPainter(const Figure &figure, Canvas &canvas, const QColor &colour, Includes includes)
        : m_figure(figure)
        , m_grid(figure.grid())
        , m_canvas(canvas)
        , m_pen{colour, figure.wallWidth()}
        , m_includes(includes)
    {
        // Square ends would stick out where walls meet at other than right angles.
        if (figure.look.joins == Look::Joins::Square && !figure.hasCorridors() && !m_grid.fitted())
            m_pen.ends =
                !m_grid.type().tile && !m_grid.fitted() ? Pen::Ends::Square : Pen::Ends::Flat;
    }

    void draw(const Rect &region)
    {
        const auto range = CellRange::touching(region, m_grid.columns(), m_grid.rows());
        if (m_grid.hasBlocks())
            drawBlocks(range);
        else if (m_figure.hasCorridors())
            addCorridors(region);
        else if (m_figure.showsPhoto())
            drawWeighted(region);
        else if (m_grid.isLattice())
            addRuns(range);
        else
            addChains(region);
        m_canvas.stroke(m_shape, m_pen);
        if (m_grid.isWoven() && !m_figure.hasCorridors())
            drawBridges(region);
    }

private:
    bool shows(CellId cell) const { return m_grid.contains(cell) && m_includes(cell); }

    bool hasWall(int x, int y, Side side) const
    {
        return hasSquareWall(m_figure.maze, x, y, side) && m_includes(y * m_grid.columns() + x);
    }

    void report(double share) const
    {
        if (m_figure.progress)
            m_figure.progress->report(share);
    }

    void strokeIfFull()
    {
        if (m_figure.progress)
            m_figure.progress->checkpoint();
        if (m_shape.nodes().size() >= NodesPerBatch) {
            m_canvas.stroke(m_shape, m_pen);
            m_shape.clear();
        }
    }

    void addRuns(const CellRange &range)
    {
        for (int y = range.top; y <= range.bottom; ++y) {
            forRuns(
                range.left, range.right,
                [&](int x) { return hasWall(x, y, North) || hasWall(x, y - 1, South); },
                [&](double from, double to) {
                    m_shape.addLine({from, double(y)}, {to, double(y)});
                });
            report(0.5 * y / m_grid.rows());
            strokeIfFull();
        }
        for (int x = range.left; x <= range.right; ++x) {
            forRuns(
                range.top, range.bottom,
                [&](int y) { return hasWall(x, y, West) || hasWall(x - 1, y, East); },
                [&](double from, double to) {
                    m_shape.addLine({double(x), from}, {double(x), to});
                });
            report(0.5 + 0.5 * x / m_grid.columns());
            strokeIfFull();
        }
    }

    /// Visits each line of wall once, with the side that it shuts, if it can be opened at all.
    template <class Visit>
    void forWallLines(const Rect &region, Visit visit) const
    {
        // An inner wall is drawn by the first of its cells, so both must be among these.
        for (const CellId cell : m_grid.geometry().cellsIn(region)) {
            if (!shows(cell))
                continue;
            const SideSet sides = m_grid.isCrossing(cell) ? m_grid.innerSides(cell)
                                                          : SideSet::all(m_grid.sideCount(cell));
            for (const Side side : sides) {
                const Wall wall{cell, side};
                const CellId other = m_grid.neighbour(wall);
                if (m_figure.maze.isOpen(wall)
                    || (other < cell && shows(other) && !m_grid.isTunnel(wall)))
                    continue;
                if (m_grid.fitted())
                    forFittedLines(m_grid.fitted()->link(wall).walls, wall, visit);
                else
                    visit(m_grid.geometry().edge(wall), wall);
            }
            if (m_grid.fitted())
                forFixedWalls(cell, visit);
        }
    }

    template <class Visit>
    static void forFittedLines(const std::vector<Polyline> &lines, Wall wall, Visit visit)
    {
        for (const Polyline &line : lines) {
            for (const Segment &segment : segmentsOf(line)) {
                if (segment.from != segment.to)
                    visit(Edge{segment.from, segment.to}, wall);
            }
        }
    }

    template <class Visit>
    void forFixedWalls(CellId cell, Visit visit) const
    {
        for (const std::uint32_t index : m_grid.fitted()->fixedWallsOf(cell)) {
            const Fitting::FixedWall &wall = m_grid.fitted()->fitting().fixedWalls[index];
            if (const CellId first = std::min(wall.one, wall.other); first == cell || !shows(first))
                forFittedLines({wall.line}, Wall(), visit);
        }
    }

    void drawWeighted(const Rect &region)
    {
        // The fill of a long path is slow.
        constexpr std::size_t nodesPerFill = 1000;
        const WallWeights weights(m_figure);
        Shape areas;
        forWallLines(region, [&](const Edge &edge, Wall wall) {
            weights.addWall(areas, edge, wall);
            if (areas.nodes().size() >= nodesPerFill)
                m_canvas.fill(std::exchange(areas, {}), m_pen.colour);
            strokeIfFull();
        });
        m_canvas.fill(areas, m_pen.colour);
    }

    void drawBridges(const Rect &region)
    {
        m_shape.clear();
        m_pen.ends = Pen::Ends::Round;
        for (const CellId cell : m_grid.geometry().cellsIn(region)) {
            if (m_grid.isCrossing(cell) && shows(cell))
                addBridgeRails(m_shape, m_grid, cell);
            strokeIfFull();
        }
        m_canvas.stroke(m_shape, m_pen);
    }

    void addChains(const Rect &region)
    {
        std::vector<Edge> edges;
        forWallLines(region, [&edges](const Edge &edge, Wall) { edges.push_back(edge); });
        chainEdges(edges, [this](std::span<const Edge> chain) {
            m_shape.moveTo(chain.front().from);
            for (const Edge &edge : chain)
                m_shape.follow(edge);
            if (chain.back().to == chain.front().from)
                m_shape.close();
            strokeIfFull();
        });
    }

    void addCorridors(const Rect &region)
    {
        for (const CellId cell : m_grid.geometry().cellsIn(region)) {
            if (shows(cell))
                addCorridorWalls(m_shape, m_figure, cell);
            strokeIfFull();
        }
    }

    // Runs across and runs down overlap where they meet, so no seam shows between them.
    void drawBlocks(const CellRange &range)
    {
        const auto isBlock = [&](int x, int y) {
            const CellId cell = y * m_grid.columns() + x;
            return y >= range.top && y < range.bottom && m_figure.showsBlock(cell)
                   && m_includes(cell);
        };
        std::vector<Rect> rects;
        const auto add = [&](int left, int top, int right, int bottom) {
            rects.push_back({double(left), double(top), double(right), double(bottom)});
            if (rects.size() == NodesPerBatch)
                m_canvas.fillRects(std::exchange(rects, {}), m_pen.colour);
        };
        for (int y = range.top; y < range.bottom; ++y) {
            forRuns(
                range.left, range.right, [&](int x) { return isBlock(x, y); },
                [&](int from, int to) {
                    if (to - from > 1 || (!isBlock(from, y - 1) && !isBlock(from, y + 1)))
                        add(from, y, to, y + 1);
                });
            report(0.5 * y / m_grid.rows());
        }
        for (int x = range.left; x < range.right; ++x) {
            forRuns(
                range.top, range.bottom, [&](int y) { return isBlock(x, y); },
                [&](int from, int to) {
                    if (to - from > 1)
                        add(x, from, x + 1, to);
                });
            report(0.5 + 0.5 * x / m_grid.columns());
        }
        m_canvas.fillRects(rects, m_pen.colour);
    }

    const Figure &m_figure;
    const Grid &m_grid;
    Canvas &m_canvas;
    Pen m_pen;
    Includes m_includes;
    Shape m_shape;
};

/// A cell's walls are learnt by standing on it, and a block by standing beside it.
bool isLearnt(const Figure &figure, CellId cell)
{
    const auto isMarked = [&](CellId place) { return figure.overlay->marks[place] != Mark::None; };
    if (!figure.grid().hasBlocks())
        return isMarked(cell);
    bool isBeside = false;
    for (const Side side : figure.grid().innerSides(cell))
        isBeside |= isMarked(figure.grid().neighbour({cell, side}));
    return isBeside;
}

} // namespace

void drawWalls(const Figure &figure, const Rect &region, Canvas &canvas)
{
    // A wall just outside the region can reach into it with its width or its mitre.
    const Rect reach =
        region.grown(figure.showsPhoto() ? WallWeights::HeaviestWall : 2 * figure.wallWidth());
    const QColor &colour = figure.look.wallColour;
    const auto everyCell = [](CellId) { return true; };
    if (figure.overlay && figure.overlay->learnsWalls) {
        const QColor faint = theme::blend(figure.look.floorColour.rgb(), colour.rgb(), 48);
        WallPainter(figure, canvas, faint, everyCell).draw(reach);
        WallPainter(figure, canvas, colour, [&](CellId cell) {
            return isLearnt(figure, cell);
        }).draw(reach);
    } else {
        WallPainter(figure, canvas, colour, everyCell).draw(reach);
    }
    if (figure.grid().fitted())
        drawArtwork(figure, region, colour, canvas);
}

} // namespace mazewright
