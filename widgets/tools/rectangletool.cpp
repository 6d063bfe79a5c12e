#include "tools/spantool.h"

namespace mazewright {
namespace {

class RectangleTool final : public SpanTool
{
public:
    using SpanTool::SpanTool;

private:
    /// The cells whose centres lie in here are inside. Thin walls are usually dragged from corner
    /// to corner and blocks from tile to tile, hence the two margins.
    Rect area(Point from, Point to) const
    {
        return Rect::around(from).including(to).grown(grid().hasBlocks() ? 0.4999 : 0.2);
    }

    bool isInside(const Rect &box, CellId cell) const
    {
        return grid().contains(cell) && box.contains(grid().geometry().centre(cell));
    }

    SideSet outerSides(const Rect &box, CellId cell) const
    {
        SideSet sides = grid().borderSides(cell);
        for (const Side side : grid().innerSides(cell))
            sides.set(side, !isInside(box, grid().neighbour({cell, side})));
        return sides;
    }

    Preview span(Point from, const Pointer &to) const override
    {
        const Rect box = area(from, to.at);
        const Rect deepInside = box.grown(-3);
        Preview outline;
        for (const CellId cell : grid().geometry().cellsIn(box)) {
            const bool isDeep = !grid().isMasked() && grid().borderSides(cell).isEmpty()
                                && deepInside.contains(grid().geometry().centre(cell));
            if (isDeep || !isInside(box, cell))
                continue;
            const SideSet sides = outerSides(box, cell);
            if (grid().hasBlocks() && !sides.isEmpty())
                outline.cells.push_back(cell);
            for (const Side side : grid().hasBlocks() ? SideSet() : sides)
                outline.walls.push_back({cell, side});
        }
        return outline;
    }

    void build(Point from, const Pointer &to) override
    {
        const Rect box = area(from, to.at);
        edit(to.shift ? Text::tr("Draw Room") : Text::tr("Draw Rectangle"),
             [&](MazeEditor &editor) {
                 for (const CellId cell :
                      to.shift ? grid().geometry().cellsIn(box) : std::vector<CellId>()) {
                     if (!isInside(box, cell))
                         continue;
                     editor.setSolid(cell, false);
                     for (const Side side : grid().innerSides(cell))
                         editor.setOpen({cell, side}, true);
                 }
                 apply(span(from, to), editor);
             });
    }
};

} // namespace

ToolType rectangleTool()
{
    return {"rectangle", Text::tr("Rectangle"), Qt::Key_R,
            Text::tr("Drag, or click two corners, to wall in an area. With Shift it also clears "
                     "the inside."),
            createTool<RectangleTool>};
}

} // namespace mazewright
