#include "canvas/drawmarkup.h"

#include "drawing/cellshape.h"
#include "drawing/overview.h"

#include <array>
#include <utility>

namespace mazewright {
namespace {

constexpr QRgb SelectionColour = 0x2f7fe0;
constexpr QRgb LockColour = 0x56627a;
constexpr QRgb DrawnPathColour = 0x0a9a8a;
constexpr QRgb FlowColour = 0xc8781e;
constexpr std::array<QRgb, 5> ForkColours{0xf0c000, 0x56b4e9, 0xf08050, 0x50c080, 0xc080e0};
constexpr QRgb TrailColour = 0x7a4fd0;

QColor seeThrough(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

/// Cells this small are tinted in runs of pixels, so the cost follows the view and not the maze.
template <class Test>
void tintSampled(const Grid &grid, const Rect &region, PainterCanvas &canvas, const QColor &colour,
                 Test isTinted)
{
    const double step = (grid.isLattice() ? 3 : 5) / canvas.scale();
    std::vector<Rect> runs;
    for (int row = int(std::floor(region.top / step)); row * step < region.bottom; ++row) {
        bool isInRun = false;
        for (int column = int(std::floor(region.left / step)); column * step < region.right;
             ++column) {
            const Rect box{column * step, row * step, (column + 1) * step, (row + 1) * step};
            const CellId cell = grid.geometry().cellAt(box.centre());
            const bool wasInRun = std::exchange(isInRun, cell != NoCell && isTinted(cell));
            if (isInRun && wasInRun)
                runs.back().right = box.right;
            else if (isInRun)
                runs.push_back(box);
        }
    }
    canvas.fillRects(runs, colour);
}

template <class Test>
void tint(const Grid &grid, const Rect &region, PainterCanvas &canvas, const QColor &colour,
          Test isTinted)
{
    if (canvas.scale() < SmallestStrokedCell) {
        tintSampled(grid, region, canvas, colour, isTinted);
        return;
    }
    std::vector<Rect> runs;
    Shape outline;
    for (const CellId cell : grid.geometry().cellsIn(region)) {
        if (!isTinted(cell))
            continue;
        const Rect box = grid.geometry().cellBounds(cell);
        if (!grid.isLattice()) {
            outline.clear();
            addCellOutline(outline, grid, cell);
            canvas.fillPatch(outline, colour);
        } else if (!runs.empty() && runs.back().top == box.top && runs.back().right == box.left) {
            runs.back().right = box.right;
        } else {
            runs.push_back(box);
        }
    }
    canvas.fillRects(runs, colour);
}

/// A tinted area with a line around it.
void drawSelection(const Mask &cells, const Grid &grid, const Rect &region, PainterCanvas &canvas)
{
    if (cells.empty())
        return;
    tint(grid, region, canvas, seeThrough(SelectionColour, 60),
         [&cells](CellId cell) { return cells[cell]; });
    if (canvas.scale() < SmallestStrokedCell)
        return;
    Shape rim;
    for (const CellId cell : grid.geometry().cellsIn(region.grown(1))) {
        for (Side side = 0; cells[cell] && side < grid.sideCount(cell); ++side) {
            const CellId next = grid.neighbour({cell, side});
            if (next == NoCell ? !grid.isCrossing(cell) : !cells[next])
                addSide(rim, grid, {cell, side});
        }
    }
    canvas.stroke(rim, {SelectionColour, 1.2 / canvas.scale(), Pen::Ends::Flat});
}

void drawProblems(const Problems &problems, const Grid &grid, const Rect &region,
                  PainterCanvas &canvas)
{
    for (const auto kind :
         {Problem::Kind::SecondWay, Problem::Kind::Unreachable, Problem::Kind::Loop}) {
        if (problems.unlisted > 0
            || std::ranges::count(problems.listed, kind, &Problem::kind) > 0) {
            tint(grid, region, canvas, seeThrough(colourOf(kind), 85),
                 [&](CellId cell) { return problems.kindAt[cell] == kind; });
        }
    }
}

/// The colours take turns along the solution, so that forks side by side can be told apart.
void drawForks(const std::vector<std::uint16_t> &numbers, const Grid &grid, const Rect &region,
               PainterCanvas &canvas)
{
    for (std::size_t turn = 0; turn < ForkColours.size(); ++turn) {
        tint(grid, region, canvas, seeThrough(ForkColours[turn], 110), [&](CellId cell) {
            return numbers[cell] > 0 && numbers[cell] % ForkColours.size() == turn;
        });
    }
}

/// A line through the cells' centres, with a dot at its head.
void drawLineThrough(const std::vector<CellId> &cells, const Grid &grid, const Rect &region,
                     PainterCanvas &canvas, QRgb colour)
{
    if (cells.empty())
        return;
    const Pen pen{colour, std::max(0.2, 2 / canvas.scale())};
    const Rect near = region.grown(3 + pen.width);
    // Steps shorter than this cannot be seen, and a path may have millions.
    const auto stride = std::size_t(std::max(1.0, 2 / canvas.scale()));
    Shape line;
    for (std::size_t index = 0; index < cells.size(); index += stride) {
        const Point from = grid.geometry().centre(cells[index]);
        const bool jumps = stride == 1 && index + 1 < cells.size()
                           && !grid.sideTowards(cells[index], cells[index + 1]);
        if (!near.contains(from) || jumps)
            continue;
        if (line.isEmpty() || line.end() != from)
            line.moveTo(from);
        line.lineTo(grid.geometry().centre(cells[std::min(index + stride, cells.size() - 1)]));
        // A long stroke is slow to fill.
        if (line.nodes().size() > 200)
            canvas.stroke(std::exchange(line, {}), pen);
    }
    canvas.stroke(line, pen);
    Shape head;
    head.addCircle(grid.geometry().centre(cells.back()), 1.5 * pen.width);
    canvas.fill(head, colour);
}

/// Straight from parent to parent, which need not be neighbours, with an outline round the first
/// cell.
void drawWayBack(const std::vector<CellId> &cells, const Grid &grid, const Rect &region,
                 PainterCanvas &canvas)
{
    if (cells.empty())
        return;
    const Pen pen{TrailColour, std::max(0.09, 2 / canvas.scale())};
    Shape line;
    addCellOutline(line, grid, cells.front());
    for (std::size_t index = 1; index < cells.size(); ++index) {
        const Point from = grid.geometry().centre(cells[index - 1]);
        const Point to = grid.geometry().centre(cells[index]);
        if (Rect::around(from).including(to).grown(pen.width).intersects(region))
            line.addLine(from, to);
        // A long stroke is slow to fill.
        if (line.nodes().size() > 200)
            canvas.stroke(std::exchange(line, {}), pen);
    }
    canvas.stroke(line, pen);
}

/// A faint band as wide as the brush, with a line along its middle.
void drawFlowStroke(const FlowStroke &stroke, const Grid &grid, PainterCanvas &canvas)
{
    const Rect bounds = grid.geometry().bounds();
    Shape line;
    for (const Point point : stroke.pointsOn(bounds)) {
        if (line.isEmpty())
            line.moveTo(point);
        else
            line.lineTo(point);
    }
    canvas.stroke(line, {seeThrough(FlowColour, 36), 2 * stroke.radiusOn(bounds)});
    canvas.stroke(line, {seeThrough(FlowColour, 170), 2 / canvas.scale()});
}

void drawAxes(const Mirror &mirror, const Grid &grid, PainterCanvas &canvas)
{
    const Rect box = grid.geometry().bounds().grown(0.5);
    Shape axes;
    if (mirror.leftRight)
        axes.addLine({box.centre().x, box.top}, {box.centre().x, box.bottom});
    if (mirror.topBottom)
        axes.addLine({box.left, box.centre().y}, {box.right, box.centre().y});
    canvas.stroke(axes, {SelectionColour, 1 / canvas.scale(), Pen::Ends::Flat});
}

} // namespace

QColor colourOf(Problem::Kind kind)
{
    if (kind == Problem::Kind::Unreachable)
        return {0xe6, 0x8a, 0x00};
    if (kind == Problem::Kind::Loop)
        return {0x00, 0x8c, 0xb4};
    return {0xcc, 0x33, 0x77};
}

void drawMarkup(const Markup &markup, const Grid &grid, const Rect &region, PainterCanvas &canvas)
{
    if (markup.forks)
        drawForks(*markup.forks, grid, region, canvas);
    if (markup.flowStrokes) {
        for (const FlowStroke &stroke : *markup.flowStrokes)
            drawFlowStroke(stroke, grid, canvas);
    }
    if (markup.problems)
        drawProblems(*markup.problems, grid, region, canvas);
    if (markup.sketch) {
        // With no line around them, which would look like a wall across a room's doors.
        if (const Mask &locked = markup.sketch->locked(); !locked.empty())
            tint(grid, region, canvas, seeThrough(LockColour, 70),
                 [&locked](CellId cell) { return locked[cell]; });
        drawLineThrough(markup.sketch->path(), grid, region, canvas, DrawnPathColour);
    }
    if (markup.selection)
        drawSelection(*markup.selection, grid, region, canvas);
    if (markup.wayBack)
        drawWayBack(*markup.wayBack, grid, region, canvas);
    if (markup.trail)
        drawLineThrough(markup.trail->cells(), grid, region, canvas, TrailColour);
    if (markup.mirror.isOn() && whyNotRearrange(grid).isEmpty())
        drawAxes(markup.mirror, grid, canvas);
}

} // namespace mazewright
