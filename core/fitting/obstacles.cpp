#include "fitting/obstacles.h"

#include "grid/fitting.h"

namespace mazewright {

void Obstacles::add(const Polyline &line)
{
    for (std::size_t index = 1; index < line.size(); ++index)
        m_lines.push_back({line[index - 1], line[index]});
}

double Obstacles::clearance(Point point, double enough) const
{
    double least = enough * enough;
    for (const Segment &line : m_lines) {
        const Point gap = line.nearestTo(point) - point;
        least = std::min(least, dot(gap, gap));
    }
    return std::sqrt(least);
}

bool Obstacles::keepClear(const Segment &way, double margin) const
{
    const Rect near = way.bounds().grown(margin);
    return std::ranges::none_of(m_lines, [&](const Segment &line) {
        return near.intersects(line.bounds()) && distance(way, line) < margin;
    });
}

Doorway Obstacles::widestDoorway(const Polyline &line) const
{
    const double whole = lengthOf(line);
    const int steps = 2 * int(whole / 0.1 + 1);
    Doorway best;
    double bestMerit = -1;
    for (int step = 1; step < steps; ++step) {
        const double way = whole * step / steps;
        const double room = clearance(pointAlong(line, way), 0.45);
        if (const double merit = room - 0.01 * std::abs(way - whole / 2); merit > bestMerit) {
            best = {way, room};
            bestMerit = merit;
        }
    }
    return best;
}

std::optional<Point> Obstacles::nearestTo(Point point) const
{
    if (m_lines.empty())
        return std::nullopt;
    return std::ranges::min(m_lines, {},
                            [point](const Segment &line) { return distance(line, point); })
        .nearestTo(point);
}

std::optional<double> Obstacles::reachOf(const Segment &ray) const
{
    std::optional<double> reach;
    for (const Segment &line : m_lines) {
        if (const std::optional<double> share = ray.shareCrossing(line)) {
            const double way = *share * distance(ray.from, ray.to);
            reach = std::min(way, reach.value_or(way));
        }
    }
    return reach;
}

// A breadth-first search on a fine lattice through `from`. Its points keep a little more than the
// clearance, which the short steps between them cannot use up. Empty if there is no way.
Polyline Obstacles::stepsBetween(Point from, Point to, const Rect &box) const
{
    constexpr double step = 0.08;
    constexpr double margin = Fitting::WayClearance + 0.01;
    const Position origin{int((from.x - box.left) / step), int((from.y - box.top) / step)};
    const int columns = int(box.width() / step) + 1;
    const int rows = int(box.height() / step) + 1;
    const auto pointOf = [&](Position at) {
        return from + Point{double(at.x - origin.x), double(at.y - origin.y)} * step;
    };

    struct Visit
    {
        Position at;
        std::size_t before;
    };
    std::vector<Visit> visits{{origin, 0}};
    std::vector<bool> isSeen(std::size_t(columns) * rows);
    for (std::size_t index = 0; index < visits.size(); ++index) {
        const Position at = visits[index].at;
        if (distance(pointOf(at), to) < 2 * step
            && keepClear({pointOf(at), to}, Fitting::WayClearance)) {
            Polyline steps{to};
            for (std::size_t back = index; back != 0; back = visits[back].before)
                steps.push_back(pointOf(visits[back].at));
            steps.push_back(from);
            std::ranges::reverse(steps);
            return steps;
        }
        for (const Position move :
             {Position{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
            const Position next{at.x + move.x, at.y + move.y};
            if (next.x < 0 || next.y < 0 || next.x >= columns || next.y >= rows
                || isSeen[next.y * columns + next.x])
                continue;
            isSeen[next.y * columns + next.x] = true;
            if (clearance(pointOf(next)) >= margin)
                visits.push_back({next, index});
        }
    }
    return {};
}

std::optional<Polyline> Obstacles::bendsBetween(Point from, Point to, const Rect &box) const
{
    if (keepClear({from, to}, Fitting::WayClearance))
        return Polyline();
    const Polyline steps = stepsBetween(from, to, box);
    if (steps.empty())
        return std::nullopt;
    // Pulled taut: a step stays only where the next one is out of sight.
    Polyline bends;
    for (std::size_t index = 1; index + 1 < steps.size(); ++index) {
        if (!keepClear({bends.empty() ? from : bends.back(), steps[index + 1]},
                       Fitting::WayClearance))
            bends.push_back(steps[index]);
    }
    return bends;
}

Rim::Rim(const Polygons &area)
    : m_sides(sidesOf(area))
{
    std::vector<Rect> boxes;
    std::ranges::transform(m_sides, std::back_inserter(boxes), &Segment::bounds);
    m_index = BoxIndex(std::move(boxes));
}

Obstacles Rim::within(const Rect &region) const
{
    Obstacles near;
    for (const std::uint32_t side : m_index.touching(region))
        near.add(m_sides[side]);
    return near;
}

} // namespace mazewright
