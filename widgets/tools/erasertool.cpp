#include "tools/tool.h"

namespace mazewright {
namespace {

class EraserTool final : public Tool
{
public:
    using Tool::Tool;

    Preview preview(const Pointer &pointer) const override
    {
        Preview preview = grid().hasBlocks() ? previewOfCell(pointer.at)
                                             : Preview{.walls = wallsUnder(pointer.at)};
        preview.removes = true;
        return preview;
    }

private:
    /// A wall is hit near its middle, so erasing along a line spares the walls that branch off it.
    std::vector<Wall> wallsUnder(Point at) const
    {
        constexpr double reach = 0.4;
        std::vector<Wall> walls = wallsNear(grid(), at, reach);
        std::erase_if(walls, [&](Wall wall) {
            return maze().isOpen(wall)
                   || distance(grid().geometry().edge(wall).middle(), at) > reach;
        });
        return walls;
    }

    void pressed(const Pointer &pointer) override { dragged(pointer.at, pointer); }

    void dragged(Point from, const Pointer &pointer) override
    {
        edit(Text::tr("Erase"), [&](MazeEditor &editor) {
            for (const Point point : pointsAlong(from, pointer.at)) {
                for (const Wall wall : wallsUnder(point))
                    editor.setOpen(wall, true);
            }
            for (const CellId cell : cellsAlong(grid(), from, pointer.at)) {
                editor.setSolid(cell, false);
                editor.setCost(cell, PlainCost);
            }
        });
    }
};

} // namespace

ToolType eraserTool()
{
    return {"eraser", Text::tr("Eraser"), Qt::Key_E,
            Text::tr("Drag over walls, blocks, mud and water to remove them."),
            createTool<EraserTool>};
}

} // namespace mazewright
