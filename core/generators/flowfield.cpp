#include "generators/flowfield.h"

#include <cmath>

namespace mazewright {

namespace {

/// How strongly a flow or a stroke pulls, where the bias at its limit pulls with 1.
constexpr double FlowStrength = 0.85;

/// A passage has no forward and back, so a direction is kept as the unit vector of twice its angle.
/// Opposite directions are then the same, crossing ones cancel, and a dot product compares two.
Point axisOf(Point direction)
{
    const double square = dot(direction, direction);
    if (square < 1e-12)
        return {};
    return Point{direction.x * direction.x - direction.y * direction.y,
                 2 * direction.x * direction.y}
           * (1 / square);
}

Point axisAround(Point fromCentre, Flow flow)
{
    const Point along{-fromCentre.y, fromCentre.x};
    if (flow == Flow::Spiral)
        return axisOf(along + fromCentre * 0.45);
    return axisOf(flow == Flow::Rings ? along : fromCentre);
}

/// For each cell, the axis of the nearest part of the border.
///
/// A flood from the border hands each cell the mean of its neighbours in the ring before. On a
/// slanting or curved outline single edges zigzag, so the border's own cells first take the mean of
/// the directions out of the maze around them.
std::vector<Point> axesAlongBorder(const Grid &grid)
{
    std::vector<Point> axes(grid.cellCount());
    std::vector<CellId> ring;
    std::vector<bool> isSet(grid.cellCount());
    const auto outward = [&grid](CellId cell) {
        Point sum;
        for (const Side side : grid.borderSides(cell))
            sum = sum + grid.geometry().edge({cell, side}).outward();
        return sum;
    };
    for (CellId cell = 0; cell < grid.cellCount(); ++cell) {
        if (grid.borderSides(cell).isEmpty())
            continue;
        Point sum;
        for (const CellId near :
             grid.geometry().cellsIn(grid.geometry().cellBounds(cell).grown(1.4)))
            sum = sum + outward(near);
        axes[cell] = axisOf({-sum.y, sum.x});
        isSet[cell] = true;
        ring.push_back(cell);
    }

    for (std::vector<CellId> nextRing; !ring.empty(); ring = std::exchange(nextRing, {})) {
        for (const CellId cell : ring) {
            for (const Side side : grid.innerSides(cell)) {
                if (const CellId next = grid.neighbour({cell, side}); !isSet[next]) {
                    axes[next] = axes[next] + axes[cell];
                    nextRing.push_back(next);
                }
            }
        }
        std::erase_if(nextRing, [&](CellId cell) {
            const bool isRepeat = isSet[cell];
            isSet[cell] = true;
            return isRepeat;
        });
        for (const CellId cell : nextRing)
            axes[cell] = length(axes[cell]) < 1e-6 ? Point() : normalised(axes[cell]);
    }
    return axes;
}

} // namespace

FlowField::FlowField(GridPtr grid, const Texture &texture)
    : m_grid(std::move(grid))
    , m_axes(m_grid->cellCount())
{
    const Geometry &geometry = m_grid->geometry();
    const Point centre = geometry.bounds().centre();
    const std::vector<Point> alongBorder =
        texture.flow == Flow::Outline ? axesAlongBorder(*m_grid) : std::vector<Point>();
    for (CellId cell = 0; cell < m_grid->cellCount(); ++cell) {
        Point flow;
        if (texture.flow == Flow::Outline)
            flow = alongBorder[cell];
        else if (texture.flow != Flow::None)
            flow = axisAround(geometry.centre(cell) - centre, texture.flow);
        set(cell, flow * FlowStrength + Point{texture.bias / 100.0, 0});
    }
    for (const FlowStroke &stroke : texture.strokes)
        paint(stroke);
}

double FlowField::agreement(Wall wall) const
{
    const Geometry &geometry = m_grid->geometry();
    const CellId next = m_grid->twin(wall).cell;
    const Point wanted{double(m_axes[wall.cell].x + m_axes[next].x),
                       double(m_axes[wall.cell].y + m_axes[next].y)};
    return dot(wanted, axisOf(geometry.centre(next) - geometry.centre(wall.cell))) / 200;
}

Side FlowField::pick(CellId cell, SideSet choices, Random &random) const
{
    std::array<std::uint32_t, MaxSides> upTo{};
    std::uint32_t total = 0;
    for (int index = 0; index < choices.size(); ++index) {
        total += weight({cell, choices.at(index)});
        upTo[index] = total;
    }
    return choices.at(
        int(std::upper_bound(upTo.begin(), upTo.begin() + choices.size(), random.below(total))
            - upTo.begin()));
}

// The odds of coming early are those of a fair draw, times the weight.
unsigned FlowField::rank(Wall wall, unsigned places, Random &random) const
{
    const double draw = random.unit();
    return unsigned(places * draw / (draw + (1 - draw) * weight(wall) / 1000));
}

void FlowField::set(CellId cell, Point axis)
{
    const Point scaled = axis * (100 / std::max(1.0, length(axis)));
    m_axes[cell] = {std::int8_t(std::lround(scaled.x)), std::int8_t(std::lround(scaled.y))};
}

void FlowField::paint(const FlowStroke &stroke)
{
    const Geometry &geometry = m_grid->geometry();
    const std::vector<Point> points = stroke.pointsOn(geometry.bounds());
    const double radius = std::max(0.75, stroke.radiusOn(geometry.bounds()));
    std::vector<float> nearest(m_grid->cellCount(), float(radius));
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Edge piece{points[index - 1], points[index]};
        if (piece.from == piece.to)
            continue;
        for (const CellId cell :
             geometry.cellsIn(Rect::around(piece.from).including(piece.to).grown(radius))) {
            const Point centre = geometry.centre(cell);
            if (const auto away = float(distance(centre, piece.nearestTo(centre)));
                away < nearest[cell]) {
                nearest[cell] = away;
                set(cell, axisOf(piece.to - piece.from) * FlowStrength);
            }
        }
    }
}

/// 1000 where there is no preference. Never 0, so that every cell can still be reached, and the
/// same from both sides of a wall, which random walks need.
std::uint32_t FlowField::weight(Wall wall) const
{
    const double pull = 1 + 0.85 * agreement(wall);
    return std::uint32_t(std::lround(1000 * pull * pull));
}

} // namespace mazewright
