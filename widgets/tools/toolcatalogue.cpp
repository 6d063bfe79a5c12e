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

const std::vector<std::vector<ToolType>> &toolGroups()
{
    static const std::vector<std::vector<ToolType>> table{
        {penTool(), endsTool(), lineTool(), rectangleTool(), eraserTool(), roomTool()},
        {selectTool(), lassoTool(), solutionTool(), flowTool()},
        {outlineBrushTool(), outlineBucketTool()},
        {ruleTool(), crossingTool(), mudTool(), waterTool()},
        {playTool()},
    };
    return table;
}

const std::vector<ToolType> &toolTypes()
{
    static const std::vector<ToolType> all = [] {
        std::vector<ToolType> joined;
        for (const std::vector<ToolType> &group : toolGroups())
            joined.insert(joined.end(), group.begin(), group.end());
        return joined;
    }();
    return all;
}

} // namespace mazewright
