#include "generators/texture.h"

namespace mazewright {

const NamedValues<Flow> &flows()
{
    static const NamedValues<Flow> table{
        {Flow::None, "none", Text::tr("None")},
        {Flow::Rings, "rings", Text::tr("In rings")},
        {Flow::Rays, "rays", Text::tr("In rays")},
        {Flow::Spiral, "spiral", Text::tr("In a spiral")},
        {Flow::Outline, "outline", Text::tr("Along the outline")},
    };
    return table;
}

std::vector<Point> FlowStroke::pointsOn(const Rect &bounds) const
{
    std::vector<Point> placed = points;
    for (Point &point : placed)
        point = bounds.topLeft() + Point{point.x * bounds.width(), point.y * bounds.height()};
    return placed;
}

double FlowStroke::radiusOn(const Rect &bounds) const
{
    return radius * std::max(bounds.width(), bounds.height());
}

} // namespace mazewright
