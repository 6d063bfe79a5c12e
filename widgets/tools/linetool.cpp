#include "tools/spantool.h"

namespace mazewright {
namespace {

class LineTool final : public SpanTool
{
public:
    using SpanTool::SpanTool;

private:
    /// On square cells, a line that is nearly level or upright is meant to be so.
    Point straightened(Point from, Point to) const
    {
        const Point step = to - from;
        if (grid().isLattice() && 3 * std::abs(step.y) < std::abs(step.x))
            return {to.x, from.y};
        if (grid().isLattice() && 3 * std::abs(step.x) < std::abs(step.y))
            return {from.x, to.y};
        return to;
    }

    Preview span(Point from, const Pointer &to) const override
    {
        Preview line{.removes = to.shift};
        if (grid().hasBlocks())
            line.cells = cellsAlong(grid(), from, straightened(from, to.at));
        else if (const std::optional<Point> corner = cornerNear(grid(), from, 1))
            line.walls = wallsAlong(grid(), *corner, straightened(*corner, to.at)).walls;
        return line;
    }

    void build(Point from, const Pointer &to) override
    {
        edit(to.shift ? Text::tr("Remove Line") : Text::tr("Draw Line"),
             [&](MazeEditor &editor) { apply(span(from, to), editor); });
    }
};

} // namespace

ToolType lineTool()
{
    return {"line", Text::tr("Line"), Qt::Key_L,
            Text::tr("Drag, or click twice, to lay a straight run of walls or blocks. With Shift "
                     "it removes them."),
            createTool<LineTool>};
}

} // namespace mazewright
