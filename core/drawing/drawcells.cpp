#include "drawing/cellshape.h"
#include "drawing/drawmaze.h"
#include "drawing/theme.h"

#include <map>

namespace mazewright {
namespace {

constexpr QRgb BarePaper = 0xffffffff;

/// Collects fills by colour, since a few large fills are quicker and smaller than many little ones.
class CellFills
{
public:
    explicit CellFills(const Figure &figure)
        : m_figure(figure)
        , m_floor(figure.look.floorColour.rgb())
    {}

    void add(CellId cell)
    {
        if (!m_figure.grid().contains(cell) || m_figure.showsBlock(cell))
            return;
        const QRgb colour = theme::cellColour(m_figure, cell, m_floor);
        if (colour != BarePaper)
            addFloor(cell, m_fills[colour]);
        // A shadow shows which passage is the lower one.
        m_shadows.addRings(tunnelMouths(m_figure, cell));
        addSymbol(cell);
    }

    void draw(Canvas &canvas) const
    {
        for (const auto &[colour, fill] : m_fills) {
            canvas.fillRects(fill.rects, colour);
            canvas.fillPatch(fill.shape, colour);
        }
        canvas.fill(m_shadows, theme::blend(m_floor, m_figure.look.wallColour.rgb(), 60));
        canvas.fill(m_pebbles, QColor(theme::Mud).darker(170));
        canvas.stroke(m_ripples, {QColor(theme::Water).darker(170), 0.06});
        canvas.fill(m_holes, Qt::black);
    }

private:
    struct Fill
    {
        std::vector<Rect> rects;
        Shape shape;
    };

    void addFloor(CellId cell, Fill &fill) const
    {
        if (!m_figure.grid().isLattice() || m_figure.hasCorridors()) {
            addCellFloor(fill.shape, m_figure, cell);
            return;
        }
        const Rect box = m_figure.geometry().cellBounds(cell);
        if (!fill.rects.empty() && fill.rects.back().top == box.top
            && fill.rects.back().right == box.left)
            fill.rects.back().right = box.right;
        else
            fill.rects.push_back(box);
    }

    // Symbols tell terrain and black holes apart without colour, and show through any mark.
    void addSymbol(CellId cell)
    {
        const bool isHole = m_figure.overlay && m_figure.overlay->marks[cell] == Mark::BlackHole;
        const int cost = m_figure.wallsOnly ? PlainCost : m_figure.maze.cost(cell);
        if (!isHole && cost == PlainCost)
            return;
        const Point centre = m_figure.geometry().centre(cell);
        if (isHole) {
            m_holes.addCircle(centre, 0.24);
        } else if (cost < WaterCost) {
            for (const Point offset : {Point{-0.17, 0.1}, Point{0.17, 0.12}, Point{0, -0.16}})
                m_pebbles.addCircle(centre + offset, 0.055);
        } else {
            m_ripples.moveTo(centre + Point{-0.25, 0});
            m_ripples.curveTo(centre + Point{-0.05, -0.3}, centre + Point{0.05, 0.3},
                              centre + Point{0.25, 0});
        }
    }

    const Figure &m_figure;
    QRgb m_floor;
    std::map<QRgb, Fill> m_fills;
    Shape m_shadows;
    Shape m_pebbles;
    Shape m_ripples;
    Shape m_holes;
};

} // namespace

void drawCell(const Figure &figure, CellId cell, Canvas &canvas)
{
    CellFills fills(figure);
    fills.add(cell);
    fills.draw(canvas);
}

void drawCells(const Figure &figure, const Rect &region, Canvas &canvas)
{
    if (!figure.overlay && !figure.heat && !figure.maze.hasCosts() && !figure.grid().isWoven()
        && figure.look.floorColour.rgb() == BarePaper)
        return;
    CellFills fills(figure);
    for (const CellId cell : figure.geometry().cellsIn(region))
        fills.add(cell);
    fills.draw(canvas);
}

} // namespace mazewright
