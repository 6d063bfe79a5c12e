#include "tool.h"

namespace mazewright {

ToolType penTool();
ToolType lineTool();
ToolType rectangleTool();
ToolType eraserTool();
ToolType endsTool();
ToolType mudTool();
ToolType waterTool();
ToolType crossingTool();
ToolType outlineBrushTool();
ToolType outlineBucketTool();

const std::vector<ToolType> &toolTypes()
{
    static const std::vector<ToolType> table{
        penTool(), lineTool(),  rectangleTool(), eraserTool(),       endsTool(),
        mudTool(), waterTool(), crossingTool(),  outlineBrushTool(), outlineBucketTool(),
    };
    return table;
}

} // namespace mazewright
