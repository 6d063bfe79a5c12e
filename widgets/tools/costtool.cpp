#include "tools/tool.h"

namespace mazewright {
namespace {

template <int Cost>
class CostTool final : public Tool
{
public:
    using Tool::Tool;

    Preview preview(const Pointer &pointer) const override
    {
        Preview preview = previewOfCell(pointer.at);
        preview.removes = pointer.shift;
        return preview;
    }

private:
    void pressed(const Pointer &pointer) override { dragged(pointer.at, pointer); }

    void dragged(Point from, const Pointer &pointer) override
    {
        const Text paint = Cost == MudCost ? Text::tr("Paint Mud") : Text::tr("Paint Water");
        edit(pointer.shift ? Text::tr("Dry Out") : paint, [&](MazeEditor &editor) {
            for (const CellId cell : cellsAlong(grid(), from, pointer.at)) {
                if (maze().isFree(cell))
                    editor.setCost(cell, pointer.shift ? PlainCost : Cost);
            }
        });
    }
};

} // namespace

ToolType mudTool()
{
    return {"mud", Text::tr("Mud"), Qt::Key_M,
            Text::tr("Paint mud, which costs %1 to enter instead of 1. With Shift it dries out.")
                .arg(MudCost),
            createTool<CostTool<MudCost>>};
}

ToolType waterTool()
{
    return {"water", Text::tr("Water"), Qt::Key_W,
            Text::tr("Paint water, which costs %1 to enter instead of 1. With Shift it dries out.")
                .arg(WaterCost),
            createTool<CostTool<WaterCost>>};
}

} // namespace mazewright
