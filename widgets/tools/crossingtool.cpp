#include "qtbase/qtext.h"
#include "reshape/reshape.h"
#include "tools/tool.h"

namespace mazewright {
namespace {

class CrossingTool final : public Tool
{
public:
    using Tool::Tool;

    Preview preview(const Pointer &pointer) const override
    {
        const CellId cell = cellUnder(grid(), pointer.at);
        if (cell == NoCell || !whyNotCrossing(maze(), cell).isEmpty())
            return {};
        return {.cells = {cell}, .removes = grid().isCrossing(cell)};
    }

private:
    void pressed(const Pointer &pointer) override
    {
        if (const CellId cell = cellUnder(grid(), pointer.at); cell != NoCell) {
            const Text step =
                grid().isCrossing(cell) ? Text::tr("Remove Crossing") : Text::tr("Add Crossing");
            document().replaceMaze(toQString(step), withCrossingToggled(maze(), cell));
        }
    }
};

} // namespace

ToolType crossingTool()
{
    return {"crossing",
            Text::tr("Crossing"),
            Qt::Key_X,
            Text::tr("Click a cell to make one passage run over another there, or to undo that."),
            createTool<CrossingTool>,
            ToolType::Kind::Shapes,
            [](const Grid &grid) { return whyNotWeave(grid); }};
}

} // namespace mazewright
