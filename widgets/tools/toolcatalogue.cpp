#include "tool.h"

namespace mazewright {

ToolType penTool();
ToolType lineTool();
ToolType rectangleTool();
ToolType eraserTool();
ToolType endsTool();
ToolType mudTool();
ToolType waterTool();

const std::vector<ToolType> &toolTypes()
{
    static const std::vector<ToolType> table{
        penTool(), lineTool(), rectangleTool(), eraserTool(), endsTool(), mudTool(), waterTool(),
    };
    return table;
}

} // namespace mazewright
