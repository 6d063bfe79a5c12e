#include "qtbase/qtext.h"
#include "tools/endsedit.h"
#include "tools/tool.h"

namespace mazewright {
namespace {

class EndsTool final : public Tool
{
public:
    using Tool::Tool;

    Preview preview(const Pointer &pointer) const override { return previewOfCell(pointer.at); }
    bool reset() override { return std::exchange(m_isGoalNext, false); }

private:
    void pressed(const Pointer &pointer) override
    {
        const CellId cell = cellUnder(grid(), pointer.at);
        if (cell == NoCell)
            return;
        Ends ends = maze().ends();
        Text name;
        if (pointer.shift && std::erase(ends.goals, cell) > 0) {
            name = Text::tr("Remove Goal");
        } else if (pointer.shift) {
            name = Text::tr("Add Goal");
            ends.goals.push_back(cell);
        } else if (std::exchange(m_isGoalNext, !m_isGoalNext)) {
            name = Text::tr("Move Goal");
            ends.goals = {cell};
        } else {
            name = Text::tr("Move Start");
            ends.start = cell;
        }
        editEnds(document(), toQString(name), maze().ends(), ends, cell);
    }

    bool m_isGoalNext = false;
};

} // namespace

ToolType endsTool()
{
    return {.id = "ends",
            .name = Text::tr("Start and Goal"),
            .key = Qt::Key_G,
            .hint = Text::tr(
                "One click sets the start and the next the goal. Shift+click adds or removes "
                "another goal."),
            .create = createTool<EndsTool>,
            .kind = ToolType::Kind::Shapes,
            .label = Text::tr("Start/goal", "under a tool's icon")};
}

} // namespace mazewright
