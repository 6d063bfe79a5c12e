#pragma once

#include "grid/boxindex.h"
#include "grid/polygons.h"

namespace mazewright {

struct Doorway
{
    /// From the start of the line.
    double way = 0;
    double room = 0;
};

/// A few lines to keep away from.
class Obstacles
{
public:
    void add(const Segment &line) { m_lines.push_back(line); }
    void add(const Polyline &line);

    /// The distance to the nearest line, or `enough` if that is less.
    double clearance(Point point, double enough = 1) const;
    bool keepClear(const Segment &way, double margin) const;
    /// Where there is most room to step over the line.
    Doorway widestDoorway(const Polyline &line) const;
    std::optional<Point> nearestTo(Point point) const;
    /// How far the ray gets before it meets a line, if it meets one.
    std::optional<double> reachOf(const Segment &ray) const;
    /// The bends of a way that keeps Fitting::WayClearance and stays in the box, if there is one.
    std::optional<Polyline> bendsBetween(Point from, Point to, const Rect &box) const;

private:
    Polyline stepsBetween(Point from, Point to, const Rect &box) const;

    std::vector<Segment> m_lines;
};

/// The edge of a large area, filed so that the part near some place is found quickly.
class Rim
{
public:
    explicit Rim(const Polygons &area);

    Obstacles within(const Rect &region) const;

private:
    std::vector<Segment> m_sides;
    BoxIndex m_index;
};

} // namespace mazewright
