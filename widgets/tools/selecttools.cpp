// The rectangle and the lasso. Both also move what is selected, and put down what is pasted.

#include "tools/tool.h"

namespace mazewright {
namespace {

Position roundedOffset(Point offset)
{
    return {int(std::lround(offset.x)), int(std::lround(offset.y))};
}

/// More are shown as a box.
constexpr CellId MostCellsPreviewed = 10'000;

Preview previewOfBox(Position corner, int columns, int rows)
{
    const Point from{double(corner.x), double(corner.y)};
    const Point to = from + Point{double(columns), double(rows)};
    return {.line = {from, {to.x, from.y}, to, {from.x, to.y}, from}};
}

Preview previewOfClip(const Clip &clip, const Grid &grid, Position corner)
{
    Preview preview = previewOfBox(corner, clip.columns(), clip.rows());
    if (clip.cells().grid().cellCount() > MostCellsPreviewed)
        return preview;
    clip.forCellsAt(grid, corner, [&](CellId own, CellId target) {
        if (!grid.hasBlocks() || clip.cells().isSolid(own))
            preview.cells.push_back(target);
        for (const Side side : SideSet::all(4)) {
            if (!grid.hasBlocks() && !clip.cells().isOpen({own, side}))
                preview.walls.push_back({target, side});
        }
    });
    return preview;
}

class SelectTool : public Tool
{
public:
    using Tool::Tool;

    Preview preview(const Pointer &pointer) const final
    {
        if (const std::optional<Clip> &clip = selection().floating())
            return previewOfClip(*clip, grid(), cornerForFloating(pointer.at));
        if (m_isMoving)
            return previewOfMove(pointer.at - m_points.front());
        if (m_points.empty())
            return previewOfCell(pointer.at);
        Preview preview{.line = outlineOf(m_points), .removes = pointer.control};
        preview.line.push_back(preview.line.front());
        return preview;
    }

    bool reset() final
    {
        const bool wasBusy = !std::exchange(m_points, {}).empty() || selection().floating();
        m_isMoving = false;
        m_lifted.reset();
        if (selection().floating())
            selection().setFloating(std::nullopt);
        return wasBusy;
    }

protected:
    /// The closed line that the pointer's positions stand for.
    virtual std::vector<Point> outlineOf(const std::vector<Point> &points) const = 0;

private:
    Selection &selection() const { return bench().selection; }

    Position cornerForFloating(Point at) const
    {
        const Clip &clip = *selection().floating();
        const Position corner = roundedOffset(at - Point{clip.columns() / 2.0, clip.rows() / 2.0});
        return keptInside(grid(), corner, clip.columns(), clip.rows());
    }

    Preview previewOfMove(Point offset) const
    {
        const Rect &box = selection().bounds();
        const auto columns = int(box.width());
        const auto rows = int(box.height());
        const Position step = roundedOffset(offset);
        const Position corner =
            keptInside(grid(), {int(box.left) + step.x, int(box.top) + step.y}, columns, rows);
        return m_lifted ? previewOfClip(*m_lifted, grid(), corner)
                        : previewOfBox(corner, columns, rows);
    }

    void pressed(const Pointer &pointer) final
    {
        m_isMoving = false;
        m_lifted.reset();
        if (selection().floating()) {
            m_points.clear();
            selection().drop(cornerForFloating(pointer.at));
            return;
        }
        m_points = {pointer.at};
        m_isMoving = !pointer.shift && !pointer.control
                     && selection().contains(cellUnder(grid(), pointer.at))
                     && whyNotRearrange(grid()).isEmpty();
        const Rect &box = selection().bounds();
        if (m_isMoving && box.width() * box.height() <= MostCellsPreviewed)
            m_lifted.emplace(maze(), selection().cells(), box);
    }

    void dragged(Point /*from*/, const Pointer &pointer) final
    {
        if (!m_points.empty())
            m_points.push_back(pointer.at);
    }

    void released(const Pointer &pointer) final
    {
        const std::vector<Point> points = std::exchange(m_points, {});
        m_lifted.reset();
        if (std::exchange(m_isMoving, false)) {
            if (const Position offset = roundedOffset(pointer.at - points.front());
                offset != Position())
                selection().moveBy(offset);
        } else if (!points.empty()) {
            select(points, pointer);
        }
    }

    void select(const std::vector<Point> &points, const Pointer &pointer)
    {
        using enum Selection::Combine;
        Selection::Combine how = pointer.shift ? Add : Replace;
        if (pointer.control)
            how = Remove;
        // A plain click drops the selection, and one with a key takes or leaves the one cell.
        if (points.size() > 1)
            selection().selectInside(outlineOf(points), how);
        else if (how == Replace)
            selection().select({});
        else
            selection().selectInside({}, how, cellUnder(grid(), pointer.at));
    }

    std::vector<Point> m_points;
    bool m_isMoving = false;
    /// What is being moved, if it is small enough to be shown.
    std::optional<Clip> m_lifted;
};

class RectangleSelect final : public SelectTool
{
public:
    using SelectTool::SelectTool;

private:
    // Square cells are taken as soon as the rectangle touches them.
    std::vector<Point> outlineOf(const std::vector<Point> &points) const override
    {
        Rect box = Rect::around(points.front()).including(points.back());
        if (grid().isLattice() && box.width() + box.height() > 0.3) {
            box = {std::floor(box.left), std::floor(box.top), std::floor(box.right) + 1,
                   std::floor(box.bottom) + 1};
        }
        return {box.topLeft(), {box.right, box.top}, box.bottomRight(), {box.left, box.bottom}};
    }
};

class Lasso final : public SelectTool
{
public:
    using SelectTool::SelectTool;

private:
    std::vector<Point> outlineOf(const std::vector<Point> &points) const override { return points; }
};

} // namespace

ToolType selectTool()
{
    return {.id = "select",
            .name = Text::tr("Select a Rectangle"),
            .key = Qt::Key_V,
            .hint = Text::tr("Drag to select; Shift adds and Ctrl takes away. Drag a selection to "
                             "move it, or right-click it for more."),
            .create = createTool<RectangleSelect>,
            .kind = ToolType::Kind::Marks,
            .label = Text::tr("Select", "under a tool's icon")};
}

ToolType lassoTool()
{
    return {.id = "lasso",
            .name = Text::tr("Lasso"),
            .key = Qt::Key_A,
            .hint = Text::tr("Draw around cells to select them; Shift adds and Ctrl takes away. "
                             "Right-click the selection for more."),
            .create = createTool<Lasso>,
            .kind = ToolType::Kind::Marks};
}

} // namespace mazewright
