#pragma once

#include <algorithm>
#include <cmath>

namespace mazewright {

/// In cell widths, with y pointing down.
struct Point
{
    double x = 0;
    double y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(double factor) const { return {x * factor, y * factor}; }
    bool operator==(const Point &) const = default;
};

inline double dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}

/// Positive when b points clockwise of a.
inline double cross(Point a, Point b)
{
    return a.x * b.y - a.y * b.x;
}

inline double length(Point vector)
{
    return std::sqrt(dot(vector, vector));
}

inline double distance(Point a, Point b)
{
    return length(a - b);
}

inline Point normalised(Point vector)
{
    return vector * (1 / length(vector));
}

/// The point this share of the way from a to b.
inline Point between(Point a, Point b, double share = 0.5)
{
    return a + (b - a) * share;
}

struct Rect
{
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    static Rect around(Point point) { return {point.x, point.y, point.x, point.y}; }

    double width() const { return right - left; }
    double height() const { return bottom - top; }
    Point topLeft() const { return {left, top}; }
    Point bottomRight() const { return {right, bottom}; }
    Point centre() const { return between(topLeft(), bottomRight()); }

    Rect grown(double margin) const
    {
        return {left - margin, top - margin, right + margin, bottom + margin};
    }
    Rect movedBy(Point step) const
    {
        return {left + step.x, top + step.y, right + step.x, bottom + step.y};
    }
    Rect including(Point point) const
    {
        return {std::min(left, point.x), std::min(top, point.y), std::max(right, point.x),
                std::max(bottom, point.y)};
    }
    Rect including(const Rect &other) const
    {
        return including(other.topLeft()).including(other.bottomRight());
    }
    bool contains(Point point) const { return intersects(around(point)); }
    bool intersects(const Rect &other) const
    {
        return left <= other.right && other.left <= right && top <= other.bottom
               && other.top <= bottom;
    }
    bool operator==(const Rect &) const = default;
};

} // namespace mazewright
