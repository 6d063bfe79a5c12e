#include "grid/polygons.h"

#include <numbers>
#include <tuple>

namespace mazewright {

std::optional<double> Segment::shareCrossing(const Segment &other) const
{
    const double turn = cross(to - from, other.to - other.from);
    if (turn == 0)
        return std::nullopt;
    const double here = cross(other.from - from, other.to - other.from) / turn;
    const double there = cross(other.from - from, to - from) / turn;
    // A line through a corner must not slip between its two sides.
    constexpr double slack = 1e-9;
    if (here < 0 || here > 1 || there < -slack || there > 1 + slack)
        return std::nullopt;
    return here;
}

double distance(const Segment &one, const Segment &other)
{
    if (one.shareCrossing(other))
        return 0;
    return std::min({distance(one, other.from), distance(one, other.to), distance(other, one.from),
                     distance(other, one.to)});
}

std::vector<Segment> segmentsOf(const Polyline &line)
{
    std::vector<Segment> segments;
    for (std::size_t index = 1; index < line.size(); ++index)
        segments.push_back({line[index - 1], line[index]});
    return segments;
}

std::vector<Segment> sidesOf(const Polygons &area)
{
    std::vector<Segment> sides;
    for (const Polyline &ring : area) {
        for (std::size_t index = 0; index < ring.size(); ++index)
            sides.push_back({ring[index], ring[(index + 1) % ring.size()]});
    }
    return sides;
}

double lengthOf(const Polyline &line)
{
    double sum = 0;
    for (std::size_t index = 1; index < line.size(); ++index)
        sum += distance(line[index - 1], line[index]);
    return sum;
}

Point pointAlong(const Polyline &line, double way)
{
    for (std::size_t index = 1; index < line.size(); ++index) {
        const double step = distance(line[index - 1], line[index]);
        if (way < step)
            return between(line[index - 1], line[index], way / step);
        way -= step;
    }
    return line.back();
}

double areaOf(const Polyline &ring)
{
    double twice = 0;
    for (std::size_t index = 2; index < ring.size(); ++index)
        twice += cross(ring[index - 1] - ring.front(), ring[index] - ring.front());
    return twice / 2;
}

double areaOf(const Polygons &area)
{
    double sum = 0;
    for (const Polyline &ring : area)
        sum += areaOf(ring);
    return sum;
}

Rect boundsOf(const Polygons &area)
{
    std::optional<Rect> bounds;
    for (const Polyline &ring : area) {
        for (const Point point : ring)
            bounds = bounds ? bounds->including(point) : Rect::around(point);
    }
    return bounds.value_or(Rect());
}

bool encloses(const Polygons &area, Point point)
{
    int winding = 0;
    for (const Polyline &ring : area) {
        for (std::size_t index = 0; index < ring.size(); ++index) {
            const Point from = ring[index == 0 ? ring.size() - 1 : index - 1];
            const Point to = ring[index];
            if ((from.y > point.y) != (to.y > point.y)
                && (cross(to - from, point - from) > 0) == (to.y > from.y))
                winding += to.y > from.y ? 1 : -1;
        }
    }
    return winding != 0;
}

Polyline ringAround(const Rect &rect)
{
    return {rect.topLeft(), {rect.right, rect.top}, rect.bottomRight(), {rect.left, rect.bottom}};
}

Polyline ringAround(Point centre, double radius)
{
    constexpr int corners = 240;
    Polyline ring;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        ring.push_back(centre + Point{std::cos(angle), std::sin(angle)} * radius);
    }
    return ring;
}

Polyline lineOf(const Edge &edge)
{
    if (!edge.arcCentre)
        return {edge.from, edge.to};
    if (std::tie(edge.to.x, edge.to.y) < std::tie(edge.from.x, edge.from.y)) {
        Polyline line = lineOf({edge.to, edge.from, edge.arcCentre});
        std::ranges::reverse(line);
        return line;
    }
    constexpr double mostSag = 0.004;
    const double radius = distance(edge.from, *edge.arcCentre);
    const int steps = 1 + int(distance(edge.from, edge.to) / std::sqrt(8 * mostSag * radius));
    Polyline line{edge.from};
    for (int step = 1; step < steps; ++step)
        line.push_back(edge.nearestTo(between(edge.from, edge.to, double(step) / steps)));
    line.push_back(edge.to);
    return line;
}

std::vector<Polyline> partsOf(const Polyline &line, const Polygons &area, Keep keep)
{
    const std::vector<Segment> sides = sidesOf(area);
    std::vector<Polyline> parts;
    for (const Segment &segment : segmentsOf(line)) {
        std::vector<double> cuts{1};
        for (const Segment &side : sides) {
            if (const std::optional<double> share = segment.shareCrossing(side))
                cuts.push_back(*share);
        }
        std::ranges::sort(cuts);
        Point from = segment.from;
        for (const double cut : cuts) {
            const Point to = cut == 1 ? segment.to : between(segment.from, segment.to, cut);
            if (to != from && encloses(area, between(from, to)) == (keep == Keep::Inside)) {
                if (parts.empty() || parts.back().back() != from)
                    parts.push_back({from});
                parts.back().push_back(to);
            }
            from = to;
        }
    }
    return parts;
}

} // namespace mazewright
