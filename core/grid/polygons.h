#pragma once

#include "grid/geometry.h"

#include <vector>

namespace mazewright {

using Polyline = std::vector<Point>;
/// An area, as closed rings that do not cross. Outer ones run clockwise, and holes the other way.
using Polygons = std::vector<Polyline>;

/// A straight line, which may have no length.
struct Segment
{
    Point from;
    Point to;

    Rect bounds() const { return Rect::around(from).including(to); }
    /// How far along it the nearest point lies, from 0 to 1.
    double shareNearest(Point point) const
    {
        const Point along = to - from;
        const double square = dot(along, along);
        return square > 0 ? std::clamp(dot(point - from, along) / square, 0.0, 1.0) : 0;
    }
    Point nearestTo(Point point) const { return between(from, to, shareNearest(point)); }
    /// How far along it the other one crosses or touches it, if it does.
    std::optional<double> shareCrossing(const Segment &other) const;
};

inline double distance(const Segment &segment, Point point)
{
    return distance(segment.nearestTo(point), point);
}
double distance(const Segment &one, const Segment &other);

std::vector<Segment> segmentsOf(const Polyline &line);
std::vector<Segment> sidesOf(const Polygons &area);

double lengthOf(const Polyline &line);
/// The point this far from the line's start.
Point pointAlong(const Polyline &line, double way);
/// Negative for a hole.
double areaOf(const Polyline &ring);
double areaOf(const Polygons &area);
/// All zero if there are no points.
Rect boundsOf(const Polygons &area);
bool encloses(const Polygons &area, Point point);

Polyline ringAround(const Rect &rect);
Polyline ringAround(Point centre, double radius);
/// An arc becomes short lines, through the same points whichever way it runs.
Polyline lineOf(const Edge &edge);

enum class Keep { Inside, Outside };
/// The stretches of a line on one side of an area's edge.
std::vector<Polyline> partsOf(const Polyline &line, const Polygons &area, Keep keep);

} // namespace mazewright
