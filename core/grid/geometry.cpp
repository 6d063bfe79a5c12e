#include "grid/geometry.h"

namespace mazewright {

Point Edge::middle() const
{
    return nearestTo(between(from, to));
}

Point Edge::outward() const
{
    const Point along = normalised(to - from);
    return {along.y, -along.x};
}

Point Edge::nearestTo(Point point) const
{
    if (!arcCentre) {
        const Point along = to - from;
        return between(from, to,
                       std::clamp(dot(point - from, along) / dot(along, along), 0.0, 1.0));
    }
    const Point first = from - *arcCentre;
    const Point last = to - *arcCentre;
    const Point ray = point - *arcCentre;
    const double turn = cross(first, last);
    if (cross(first, ray) * turn > 0 && cross(ray, last) * turn > 0)
        return *arcCentre + normalised(ray) * length(first);
    return distance(point, from) < distance(point, to) ? from : to;
}

} // namespace mazewright
