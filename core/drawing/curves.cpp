#include "drawing/curves.h"

namespace mazewright {

Pose arcEnd(const Pose &from, Point to)
{
    const Point chord = normalised(to - from.at);
    return {to, chord * (2 * dot(chord, from.heading)) - from.heading};
}

// The biarc whose two arcs have tangents of the same length.
std::optional<Pose> jointBetween(const Pose &from, const Pose &to)
{
    if (distance(arcEnd(from, to.at).heading, to.heading) < 0.01)
        return std::nullopt;
    const Point chord = to.at - from.at;
    const double along = dot(chord, from.heading + to.heading);
    const double turn = std::max(0.0, 2 * (1 - dot(from.heading, to.heading)));
    const double tangent =
        dot(chord, chord) / (along + std::sqrt(along * along + turn * dot(chord, chord)));
    const Point first = from.at + from.heading * tangent;
    const Point second = to.at - to.heading * tangent;
    return Pose{between(first, second), normalised(second - first)};
}

std::pair<Point, Point> handlesOfArc(Point from, Point to, Point centre)
{
    const Point first = from - centre;
    const Point last = to - centre;
    const double handle = 4 * std::tan(std::atan2(cross(first, last), dot(first, last)) / 4) / 3;
    return {centre + first + Point{-first.y, first.x} * handle,
            to - Point{-last.y, last.x} * handle};
}

void sweepTo(Shape &shape, Point heading, const Pose &to)
{
    const Point chord = to.at - shape.end();
    if (dot(heading, to.heading) > 1 - 1e-9 && std::abs(cross(heading, chord)) < 1e-9) {
        shape.lineTo(to.at);
        return;
    }
    const double turn = std::acos(std::clamp(dot(heading, to.heading), -1.0, 1.0));
    const double handle = length(chord) / (3 * std::pow(std::cos(turn / 4), 2));
    shape.curveTo(shape.end() + heading * handle, to.at - to.heading * handle, to.at);
}

} // namespace mazewright
