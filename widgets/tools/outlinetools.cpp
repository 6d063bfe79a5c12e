// The brush and the bucket, which take cells out of the maze or put them back. A new outline needs
// a new grid, so a stroke is only previewed until the button comes up.

#include "base/error.h"
#include "qtbase/qtext.h"
#include "reshape/reshape.h"
#include "tools/tool.h"

namespace mazewright {
namespace {

class OutlineTool : public Tool
{
public:
    using Tool::Tool;

protected:
    /// Masked cells too, since they can be put back.
    Preview previewOfAnyCell(Point at) const
    {
        const CellId cell = grid().geometry().cellAt(at);
        return cell == NoCell ? Preview()
                              : Preview{.cells = {cell}, .removes = grid().contains(cell)};
    }

    void applyOutline(const Preview &change)
    {
        Mask mask = grid().isMasked() ? grid().mask() : Mask(grid().cellCount(), true);
        for (const CellId cell : change.cells)
            mask[cell] = !change.removes;
        if (std::ranges::none_of(mask, std::identity()))
            throw Error(Text::tr(
                "that would take out the whole maze; cut it apart with the outline brush first"));
        document().replaceMaze(toQString(Text::tr("Paint Outline")),
                               withMask(maze(), std::move(mask)));
    }
};

class OutlineBrush final : public OutlineTool
{
public:
    using OutlineTool::OutlineTool;

    Preview preview(const Pointer &pointer) const override
    {
        return m_whole ? m_stroke : previewOfAnyCell(pointer.at);
    }

    bool reset() override
    {
        m_stroke = {};
        m_painted.clear();
        return std::exchange(m_whole, nullptr) != nullptr;
    }

private:
    void pressed(const Pointer &pointer) override
    {
        reset();
        m_whole = grid().withMask({});
        const CellId cell = grid().geometry().cellAt(pointer.at);
        m_stroke.removes = cell == NoCell || grid().contains(cell);
        dragged(pointer.at, pointer);
    }

    void dragged(Point from, const Pointer &pointer) override
    {
        for (const CellId cell : cellsAlong(*m_whole, from, pointer.at)) {
            if (m_painted.insert(cell).second)
                m_stroke.cells.push_back(cell);
        }
    }

    void released(const Pointer & /*pointer*/) override
    {
        const Preview stroke = m_stroke;
        reset();
        applyOutline(stroke);
    }

    /// The grid without its mask, during a stroke.
    GridPtr m_whole;
    Preview m_stroke;
    std::set<CellId> m_painted;
};

class OutlineBucket final : public OutlineTool
{
public:
    using OutlineTool::OutlineTool;

    Preview preview(const Pointer &pointer) const override { return previewOfAnyCell(pointer.at); }

private:
    void pressed(const Pointer &pointer) override
    {
        Preview area = previewOfAnyCell(pointer.at);
        const GridPtr whole = grid().withMask({});
        std::vector<bool> seen(whole->cellCount());
        for (std::size_t index = 0; index < area.cells.size(); ++index) {
            const CellId cell = area.cells[index];
            seen[cell] = true;
            for (const Side side : whole->innerSides(cell)) {
                const CellId next = whole->neighbour({cell, side});
                if (!seen[next] && grid().contains(next) == area.removes) {
                    seen[next] = true;
                    area.cells.push_back(next);
                }
            }
        }
        applyOutline(area);
    }
};

} // namespace

ToolType outlineBrushTool()
{
    return {.id = "outline-brush",
            .name = Text::tr("Outline Brush"),
            .key = Qt::Key_O,
            .hint = Text::tr(
                "Drag to take cells out of the maze. Start outside the outline to put them back."),
            .create = createTool<OutlineBrush>,
            .kind = ToolType::Kind::Shapes,
            .label = Text::tr("Outline", "under a tool's icon")};
}

ToolType outlineBucketTool()
{
    return {.id = "outline-bucket",
            .name = Text::tr("Outline Bucket"),
            .key = Qt::Key_B,
            .hint = Text::tr(
                "Click a piece of the maze to take it out, or a gap in the outline to fill it."),
            .create = createTool<OutlineBucket>,
            .kind = ToolType::Kind::Shapes,
            .label = Text::tr("Bucket", "under a tool's icon")};
}

} // namespace mazewright
