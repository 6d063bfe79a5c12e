#include "drawing/cellshape.h"
#include "drawing/drawmaze.h"
#include "drawing/runs.h"
#include "drawing/theme.h"
#include "grid/latticegeometry.h"

namespace mazewright {
namespace {

/// Strokes faint lines in batches. Their colour is opaque, which prints the same everywhere and
/// leaves no darker dot where two lines cross.
class CellLines
{
public:
    CellLines(const Figure &figure, Canvas &canvas, const QColor &ground, const QColor &ink)
        : m_figure(figure)
        , m_grid(figure.grid())
        , m_canvas(canvas)
        , m_pen{theme::blend(ground.rgb(), ink.rgb(),
                             theme::CellLineShare * (figure.maze.rules().trail ? 2 : 1)),
                std::min(Width, figure.wallWidth()),
                m_grid.isLattice() ? Pen::Ends::Square : Pen::Ends::Flat}
    {}

    /// `hasLine` is asked about the cells on either hand, which are NoCell beyond the grid.
    template <class HasLine>
    void drawOnSquares(const Rect &region, HasLine hasLine)
    {
        const int columns = m_grid.columns();
        const int rows = m_grid.rows();
        const auto at = [=](int x, int y) {
            return x < 0 || y < 0 || x >= columns || y >= rows ? NoCell : CellId(y * columns + x);
        };
        const auto range = CellRange::touching(region.grown(Width), columns, rows);
        for (int y = range.top; y <= range.bottom; ++y) {
            forRuns(
                range.left, range.right, [&](int x) { return hasLine(at(x, y - 1), at(x, y)); },
                [&](double from, double to) { add({{from, double(y)}, {to, double(y)}, {}}); });
        }
        for (int x = range.left; x <= range.right; ++x) {
            forRuns(
                range.top, range.bottom, [&](int y) { return hasLine(at(x - 1, y), at(x, y)); },
                [&](double from, double to) { add({{double(x), from}, {double(x), to}, {}}); });
        }
        m_canvas.stroke(m_shape, m_pen);
    }

    // Slanted lines are slow to draw, so those that a wall would cover are left out.
    void drawOnMesh(const Rect &region)
    {
        for (const CellId cell : m_grid.geometry().cellsIn(region.grown(Width))) {
            for (const Side side : m_grid.innerSides(cell) | m_grid.borderSides(cell)) {
                const Wall wall{cell, side};
                if ((m_figure.hasCorridors() || m_figure.maze.isOpen(wall))
                    && m_grid.neighbour(wall) > cell)
                    addSide(m_shape, m_grid, wall);
            }
            strokeIfFull();
        }
        m_canvas.stroke(m_shape, m_pen);
    }

private:
    /// In cells. On a screen that is one pixel at any usual zoom.
    static constexpr double Width = 0.025;

    void add(const Edge &edge)
    {
        m_shape.moveTo(edge.from);
        m_shape.follow(edge);
        strokeIfFull();
    }

    void strokeIfFull()
    {
        if (m_shape.nodes().size() < NodesPerBatch)
            return;
        m_canvas.stroke(m_shape, m_pen);
        m_shape.clear();
        if (m_figure.progress)
            m_figure.progress->checkpoint();
    }

    const Figure &m_figure;
    const Grid &m_grid;
    Canvas &m_canvas;
    Pen m_pen;
    Shape m_shape;
};

} // namespace

void drawCellLines(const Figure &figure, const Rect &region, Canvas &canvas)
{
    // Where there are no walls, a trail cannot be followed without them.
    if (!figure.guides.lines && !figure.maze.rules().trail)
        return;
    const Grid &grid = figure.grid();
    CellLines lines(figure, canvas, figure.look.floorColour, figure.look.wallColour);
    if (!grid.isLattice()) {
        lines.drawOnMesh(region);
        return;
    }
    lines.drawOnSquares(region, [&grid](CellId one, CellId other) {
        return grid.contains(one) || grid.contains(other);
    });
}

void drawBlockLines(const Figure &figure, const Rect &region, Canvas &canvas)
{
    if (!figure.guides.lines || !figure.grid().hasBlocks())
        return;
    const auto isBlock = [&figure](CellId cell) {
        return cell != NoCell && figure.showsBlock(cell);
    };
    CellLines(figure, canvas, figure.look.wallColour, figure.look.floorColour)
        .drawOnSquares(region,
                       [&](CellId one, CellId other) { return isBlock(one) && isBlock(other); });
}

} // namespace mazewright
