#include "qtbase/qtext.h"
#include "tools/tool.h"

#include <cmath>

namespace mazewright {

namespace {

/// As a share of the maze's longer side.
constexpr double BrushRadius = 0.07;

class FlowTool final : public Tool
{
public:
    using Tool::Tool;

    Preview preview(const Pointer &pointer) const override
    {
        if (m_points.size() > 1)
            return {.line = m_points, .removes = pointer.shift};
        Preview brush{.removes = pointer.shift};
        constexpr int corners = 24;
        for (int corner = 0; corner <= corners; ++corner) {
            const double angle = 2 * std::numbers::pi * corner / corners;
            brush.line.push_back(pointer.at + Point{std::cos(angle), std::sin(angle)} * radius());
        }
        return brush;
    }

    bool reset() override { return !std::exchange(m_points, {}).empty(); }

private:
    Rect bounds() const { return grid().geometry().bounds(); }
    double radius() const { return FlowStroke{.radius = BrushRadius}.radiusOn(bounds()); }

    void pressed(const Pointer &pointer) override { m_points = {pointer.at}; }

    void dragged(Point /*from*/, const Pointer &pointer) override
    {
        // Short pieces would follow the pixels, and not the hand.
        if (!m_points.empty() && distance(m_points.back(), pointer.at) > radius() / 3)
            m_points.push_back(pointer.at);
    }

    void released(const Pointer &pointer) override
    {
        const std::vector<Point> points = std::exchange(m_points, {});
        Puzzle puzzle = document().puzzle();
        if (pointer.shift)
            std::erase_if(puzzle.flowStrokes,
                          [&](const FlowStroke &stroke) { return touches(stroke, points); });
        else if (points.size() > 1)
            puzzle.flowStrokes.push_back(strokeThrough(points));
        document().replace(
            toQString(pointer.shift ? Text::tr("Erase Flow") : Text::tr("Paint Flow")),
            std::move(puzzle));
        bench().editor.setShowsSketch(true);
    }

    FlowStroke strokeThrough(const std::vector<Point> &points) const
    {
        const auto share = [](double part, double whole) {
            return std::round(1e4 * std::clamp(part / whole, 0.0, 1.0)) / 1e4;
        };
        FlowStroke stroke{.radius = BrushRadius};
        for (const Point point : points) {
            const Point inside = point - bounds().topLeft();
            stroke.points.push_back(
                {share(inside.x, bounds().width()), share(inside.y, bounds().height())});
        }
        return stroke;
    }

    bool touches(const FlowStroke &stroke, const std::vector<Point> &points) const
    {
        const std::vector<Point> line = stroke.pointsOn(bounds());
        for (std::size_t index = 1; index < line.size(); ++index) {
            const Edge piece{line[index - 1], line[index]};
            const auto isNear = [&](Point point) {
                return distance(point, piece.nearestTo(point)) < stroke.radiusOn(bounds());
            };
            if (piece.from != piece.to && std::ranges::any_of(points, isNear))
                return true;
        }
        return false;
    }

    std::vector<Point> m_points;
};

} // namespace

ToolType flowTool()
{
    return {.id = "flow-brush",
            .name = Text::tr("Flow Brush"),
            .key = Qt::Key_J,
            .hint = Text::tr("Paint the way that passages should run, then generate. Shift+click "
                             "takes a stroke away."),
            .create = createTool<FlowTool>,
            .kind = ToolType::Kind::Marks,
            .label = Text::tr("Flow", "under a tool's icon")};
}

} // namespace mazewright
