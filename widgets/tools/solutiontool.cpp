#include "design/drawnpath.h"
#include "design/room.h"
#include "qtbase/qtext.h"
#include "tools/tool.h"

namespace mazewright {
namespace {

class SolutionTool final : public Tool
{
public:
    using Tool::Tool;

    Preview preview(const Pointer &pointer) const override
    {
        const CellId cell = DrawnPath::cellAt(grid(), pointer.at);
        return cell == NoCell ? Preview() : Preview{.cells = {cell}};
    }

    void setChosen(bool isChosen) override
    {
        if (isChosen)
            bench().editor.setShowsSketch(true);
    }

    bool reset() override { return std::exchange(m_path, std::nullopt).has_value(); }

private:
    void pressed(const Pointer &pointer) override
    {
        std::vector<CellId> cells = document().puzzle().sketch.path();
        const auto under = std::ranges::find(cells, DrawnPath::cellAt(grid(), pointer.at));
        if (under != cells.end())
            cells.erase(under + 1, cells.end());
        else if (!pointer.shift)
            cells.clear();
        m_path.emplace(maze().sharedGrid(), std::move(cells), [this](Wall step) {
            return isLockedShut(maze(), document().puzzle().sketch, step);
        });
        dragged(pointer.at, pointer);
    }

    void dragged(Point from, const Pointer &pointer) override
    {
        if (!m_path)
            return;
        for (const Point point : pointsAlong(from, pointer.at))
            m_path->drawTowards(point);
        // A stray click leaves the old line alone.
        const Sketch &sketch = document().puzzle().sketch;
        if (m_path->cells().size() > 1 || sketch.path().size() == 2) {
            document().replaceSketch(toQString(Text::tr("Draw Solution")),
                                     {maze().sharedGrid(), m_path->cells(), sketch.locked()},
                                     gesture());
        }
    }

    void released(const Pointer & /*pointer*/) override { reset(); }

    std::optional<DrawnPath> m_path;
};

} // namespace

ToolType solutionTool()
{
    return {.id = "draw-solution",
            .name = Text::tr("Draw the Solution"),
            .key = Qt::Key_N,
            .hint =
                Text::tr("Drag from start to goal, then Generate. Move back to shorten the line, "
                         "or press on it to go on from there."),
            .create = createTool<SolutionTool>,
            .kind = ToolType::Kind::Marks,
            .label = Text::tr("Solution", "under a tool's icon")};
}

} // namespace mazewright
