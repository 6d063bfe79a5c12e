#pragma once

#include "drawing/shape.h"

#include <functional>

namespace mazewright {

/// Takes strokes a batch at a time. None is cut between two batches.
using StrokeSink = std::function<void(const Shape &)>;

/// Collects lines, and puts them in an order in which a pen travels little between them.
class PenTour
{
public:
    /// With room for about the lines of a maze of this size, so that they need not be moved.
    explicit PenTour(std::size_t cellCount);

    void add(const Shape &lines);
    /// Always goes on to the nearest loose end, which both joins the lines and orders them.
    /// They lie within the bounds, or only just outside.
    void draw(const Rect &bounds, const StrokeSink &sink) const;

private:
    class LooseEnds;

    /// An arc or a curve, with the index of the point at which it ends.
    using Bend = std::pair<std::uint32_t, Shape::Node>;

    std::uint32_t partCount() const { return std::uint32_t(m_starts.size() - 1); }
    /// Part p has the ends 2p, at its start, and 2p + 1.
    Point pointOf(std::uint32_t end) const
    {
        return m_points[end % 2 == 0 ? m_starts[end / 2] : m_starts[end / 2 + 1] - 1];
    }
    /// Null if a straight line leads to the point.
    const Shape::Node *bendTo(std::uint32_t point) const;
    void followFrom(std::uint32_t end, Shape &tour) const;

    // Nearly all lines are straight, and a point is under a third of the size of a shape's node.
    std::vector<Point> m_points;
    std::vector<Bend> m_bends;
    /// The first point of each part, and then the number of points.
    std::vector<std::uint32_t> m_starts;
};

} // namespace mazewright
