#include "tools/tool.h"

namespace mazewright {

// NOLINTBEGIN(readability-redundant-declaration): a unity batch may hold the definitions too.
ToolType penTool();
ToolType lineTool();
ToolType rectangleTool();
ToolType eraserTool();
ToolType endsTool();
ToolType mudTool();
ToolType waterTool();
ToolType ruleTool();
ToolType roomTool();
ToolType crossingTool();
ToolType outlineBrushTool();
ToolType outlineBucketTool();
ToolType selectTool();
ToolType lassoTool();
ToolType solutionTool();
ToolType flowTool();
ToolType playTool();
// NOLINTEND(readability-redundant-declaration)

const std::vector<ToolType> &toolTypes()
{
    static const std::vector<ToolType> table{
        penTool(),          lineTool(),          rectangleTool(), eraserTool(), mudTool(),
        waterTool(),        endsTool(),          ruleTool(),      roomTool(),   crossingTool(),
        outlineBrushTool(), outlineBucketTool(), selectTool(),    lassoTool(),  solutionTool(),
        flowTool(),         playTool(),
    };
    return table;
}

} // namespace mazewright
