#pragma once

#include "drawing/shape.h"

// Smooth lines through cells of any shape. Corridor walls and the route are built from the same
// ones, so the route keeps to the middle of its corridor.

namespace mazewright {

/// A point on a line, and the unit vector along the line there.
struct Pose
{
    Point at;
    Point heading;

    Pose reversed() const { return {at, heading * -1}; }
    /// To the right of the line, or to its left by a negative distance.
    Pose shifted(double away) const { return {at + Point{-heading.y, heading.x} * away, heading}; }
};

/// Where one circular arc from the pose reaches the point.
Pose arcEnd(const Pose &from, Point to);
/// Where two circular arcs meet that lead from one pose to the other. None if one arc does it.
std::optional<Pose> jointBetween(const Pose &from, const Pose &to);

/// The control points of the cubic curve that stands for an arc of up to about a quarter turn.
std::pair<Point, Point> handlesOfArc(Point from, Point to, Point centre);
/// Adds a curve like a circle's arc, from where the shape ends and with this heading there.
void sweepTo(Shape &shape, Point heading, const Pose &to);

} // namespace mazewright
